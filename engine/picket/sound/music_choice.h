// Chooses a flight's music from what is happening.
#pragma once

#include "picket/sim/world.h"

// In rising order of priority.
typedef enum MusicMood {
    MOOD_QUIET,
    MOOD_FIGHT,
    MOOD_HULL,        // an enemy's `music`
    MOOD_HULL_BATTLE, // an enemy's `battle_music`
    MOOD_MOURNING,
    MOOD_COUNT,
} MusicMood;

// Start it zeroed. Each launch resets it.
typedef struct MusicState {
    int tick;                                         // of the last update
    int until[MOOD_COUNT];                            // the tick at which each mood ends
    char tunes[MOOD_COUNT][sizeof((World *)0)->tune]; // for the moods that a hull sets
    int silent_until;                                 // a tick, after a wingman's death
    bool finished;
} MusicState;

// Call once at launch and once after each tick. Returns the name of a tune, or "" while the music
// is broken off for a death. After the tune for a win or a loss it returns NULL, so that the music
// stays.
const char *music_choose(MusicState *music, const World *world, Outcome outcome);
