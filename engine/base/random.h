// Seeded random numbers (SplitMix64). Each user owns a stream, so none can disturb another.
#pragma once

#include <stdint.h>

#include "base/vec.h"

typedef struct Random {
    uint64_t state;
} Random;

// Streams with the same seed and different purposes are unrelated.
Random random_stream(uint64_t seed, const char *purpose);

uint64_t random_bits(Random *random);
int random_below(Random *random, int limit);
float random_between(Random *random, float low, float high);
Vec3 random_direction(Random *random);

// A random direction times a random length. C leaves the order of a call's arguments open, so
// never draw twice in one expression.
Vec3 random_vector(Random *random, float shortest, float longest);
