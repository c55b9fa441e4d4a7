// Runs a pilot written in Lua, for `picket sim --pilot FILE`, in a sandbox of its own.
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

// Call scripted_pilot_close afterwards, even if this fails.
bool scripted_pilot_open(ScriptedPilot *pilot, const char *system_path, uint64_t seed,
                         Error *error);
void scripted_pilot_close(ScriptedPilot *pilot);

// Gets the controls for one tick. Fails if the script raises an error or returns bad controls.
bool scripted_pilot_fly(ScriptedPilot *pilot, int tick, Controls *controls, Error *error);
