// The part of `picket check` that flies a mission.
#pragma once

#include "authoring/checker.h"
#include "authoring/shell_command.h"

// Flies the mission and, with `sweep`, searches it for soft-locks. Prints its own findings.
TestFlightResult mission_test_run(FlightSpec spec, bool sweep, const Invocation *invocation);
