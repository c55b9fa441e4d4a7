// All that reached the sim from outside, tick by tick, beside the hash that each tick ended on.
// Flying the same controls, with the same meddling, must give the same hashes.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "picket/sim/controls.h"

typedef struct RecordedTick {
    Controls controls;
    uint64_t hash;
} RecordedTick;

typedef enum DebugCommandKind {
    DEBUG_CONSOLE, // the text is a line of Lua; one a tick
    DEBUG_DESTROY, // it is a ship's name, or NAME#2 for the second of that name
} DebugCommandKind;

// Something that a mission's author does to a flight, after the ships' half of a tick and before
// the script's.
typedef struct DebugCommand {
    DebugCommandKind kind;
    int tick; // from 1
    const char *text;
} DebugCommand;

typedef struct Recording {
    RecordedTick *ticks; // the first is the launch, which has no controls
    int count;
    DebugCommand *debug_commands; // past and to come
    int debug_command_count;
} Recording;

static inline void recording_add(Recording *recording, Arena *arena, RecordedTick tick) {
    ARENA_PUSH(arena, recording->ticks, recording->count, tick);
}

// Keeps a copy of the text.
static inline void recording_add_debug_command(Recording *recording, Arena *arena,
                                               DebugCommand debug_command) {
    debug_command.text = arena_format(arena, "%s", debug_command.text);
    ARENA_PUSH(arena, recording->debug_commands, recording->debug_command_count, debug_command);
}
