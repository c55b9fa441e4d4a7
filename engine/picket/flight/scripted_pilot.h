// A pilot written in Lua, for `picket sim --pilot FILE`. It has a sandbox of its own.
#pragma once

#include "lua/sandbox.h"
#include "picket/sim/controls.h"

typedef struct ScriptedPilot {
    Arena arena;
    Random random;
    Sandbox sandbox;
    size_t bytes_printed;
    int tick;
    Controls controls;
} ScriptedPilot;

// Close it whether or not this succeeds.
bool scripted_pilot_open(ScriptedPilot *pilot, const char *system_path, uint64_t seed,
                         Error *error);
void scripted_pilot_close(ScriptedPilot *pilot);

bool scripted_pilot_fly(ScriptedPilot *pilot, int tick, Controls *controls, Error *error);
