// All that reached the sim from outside, tick by tick, beside the hash that each tick ended on.
// Flying the same controls again must give the same hashes.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/controls.h"

typedef struct RecordedTick {
    Controls controls;
    uint64_t hash;
} RecordedTick;

typedef struct Recording {
    RecordedTick *ticks; // the first is tick 1
    int count;
} Recording;

static inline void recording_add(Recording *recording, Arena *arena, RecordedTick tick) {
    ARENA_PUSH(arena, recording->ticks, recording->count, tick);
}
