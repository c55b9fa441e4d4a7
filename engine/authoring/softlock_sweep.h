// `picket check --sweep`: flies many variations of one flight, in search of soft-locks.
#pragma once

#include "authoring/shell_command_format.h"

// `base` must describe a flight that is won or lost, with no debug commands. Prints each distinct
// fault, then a summary that starts with `mission_id`. Returns the number of faults.
int sweep_run(FlightSpec base, const char *mission_id, const ProgramInvocation *invocation);
