// Which tune a flight calls for.
#pragma once

#include "picket/sim/world.h"

// Each gives way to those after it.
typedef enum MusicMood {
    MOOD_QUIET,
    MOOD_FIGHT,
    MOOD_REVENANTS,
    MOOD_TENDER,
    MOOD_MOURNING,
    MOOD_COUNT,
} MusicMood;

// `MusicState conductor = {0}` is ready, and each launch starts it afresh.
typedef struct MusicState {
    int tick;              // the last that it followed
    int until[MOOD_COUNT]; // the tick at which each mood lapses
    bool finished;
} MusicState;

// Call once at launch and once after each tick. Returns the name of a tune; after the first call
// with a verdict, NULL, since the last tune stands.
const char *music_choose(MusicState *music, const World *world, Outcome outcome);
