// `picket check --sweep`: flies many variations of one flight, in search of soft-locks.
#pragma once

#include "authoring/shell_command_format.h"
#include "authoring/sweep_plan.h"

// Prints each distinct fault, then a summary that starts with `mission_id`. Returns the number of
// faults.
int sweep_run(SweepParams params, const char *mission_id, const ProgramInvocation *invocation);
