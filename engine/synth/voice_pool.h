// Voices that compete with each other, and with no others, for notes. `Pool pool = {0}` is ready.
#pragma once

#include "synth/voice.h"

enum { POOL_VOICES = 32 };

typedef struct Pool {
    Voice voices[POOL_VOICES];
    Random random; // for jitter
} Pool;

// With no voice free, the note takes the faintest one's, or is dropped if it is fainter still.
void pool_play(Pool *pool, Note note, Manner manner);

void pool_steer(Pool *pool, Manner manner);
void pool_release(Pool *pool);

// Adds the next block of every voice.
void pool_mix(Pool *pool, const Chip *chip, Block *block);
