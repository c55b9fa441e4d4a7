// Every input to the sim, tick by tick, with the hash after each tick. Replaying the same controls
// and debug commands must give the same hashes.
#pragma once

#include <stdint.h>

#include "picket/sim/controls.h"
#include "picket/sim/spawn_replay.h"

typedef struct RecordedTick {
    Controls controls;
    uint32_t flight_hash; // see world_hash_flight. A film has it only where recording_is_checked
    uint64_t hash;        // of everything so far that the player could see or hear an edit change
} RecordedTick;

typedef enum DebugCommandKind {
    DEBUG_CONSOLE,  // `text` is a line of Lua; at most one a tick
    DEBUG_DESTROY,  // `text` is a ship's name, or NAME#2 for the second of that name
    DEBUG_FLEE,     // the same
    DEBUG_WITHDRAW, // `text` is a wingman who has died since this tick was first flown
} DebugCommandKind;
extern const char *const DEBUG_COMMAND_NAMES[]; // ends with NULL

// A change to a flight from outside it. It runs after the world's step and before the script.
typedef struct DebugCommand {
    DebugCommandKind kind;
    int tick; // from 1
    const char *text;
} DebugCommand;

typedef struct Recording {
    RecordedTick *ticks; // the first is the launch, which has no controls
    int count;
    SpawnRecord *spawns; // for SpawnReplay
    int spawn_count;
    DebugCommand *debug_commands; // past and future
    int debug_command_count;
} Recording;

// Whether a replay compares its hash with a recording of `count` ticks here.
static inline bool recording_is_checked(int tick, int count) {
    return tick % TICKS_PER_SECOND == 0 || tick == count - 1;
}
