// A pilot written in Lua, for `picket sim --pilot FILE`. It has a sandbox of its own.
#pragma once

#include "lua/sandbox.h"
#include "picket/sim/controls.h"

typedef struct PilotFile {
    Arena arena;
    Random random;
    Sandbox sandbox;
    size_t bytes_printed;
    int tick;
    Controls controls;
} PilotFile;

// Close it whether or not this succeeds.
bool pilot_file_open(PilotFile *pilot, const char *system_path, uint64_t seed, Error *error);
void pilot_file_close(PilotFile *pilot);

bool pilot_file_fly(PilotFile *pilot, int tick, Controls *controls, Error *error);
