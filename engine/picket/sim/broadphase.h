// Where every ship is going, kept so that those near a place can be found without trying them all.
// Space is cut into slabs along each axis, and each slab has a bit for every ship that reaches it.
#pragma once

#include <stdint.h>

#include "base/vec.h"

enum { BROADPHASE_SLOTS = 512, BROADPHASE_WORD = 64, BROADPHASE_SLABS = 32 };

// A ball that moves in a straight line.
typedef struct SweptSphere {
    Vec3 start, travel;
    float radius; // may be infinite
} SweptSphere;

typedef struct Broadphase {
    SweptSphere sweeps[BROADPHASE_SLOTS];
    uint64_t slabs[BROADPHASE_SLOTS / BROADPHASE_WORD][3]
                  [BROADPHASE_SLABS]; // they repeat, beyond the last
    int words;                        // that are in use
} Broadphase;

// Ships' slots, in rising order.
typedef struct Candidates {
    uint16_t slots[BROADPHASE_SLOTS];
    int count;
} Candidates;

void broadphase_clear(Broadphase *broadphase);
void broadphase_insert(Broadphase *broadphase, int slot, SweptSphere sweep);

// Finds all that the course would touch on its way, and some that it would only just miss.
void broadphase_query(Candidates *candidates, const Broadphase *broadphase, SweptSphere sweep);
