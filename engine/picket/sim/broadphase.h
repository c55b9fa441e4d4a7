// Broadphase collision detection: finds the ships near a path without testing every ship. Space is
// cut into slabs along each axis, and each slab has a bit for every ship that reaches into it.
#pragma once

#include <stdint.h>

#include "base/vec.h"

enum { BROADPHASE_SLOTS = 512, BROADPHASE_WORD = 64, BROADPHASE_SLABS = 32 };

// A sphere that moves in a straight line.
typedef struct SweptSphere {
    Vec3 start, travel;
    float radius; // may be infinite
} SweptSphere;

typedef struct Broadphase {
    SweptSphere sweeps[BROADPHASE_SLOTS];
    uint64_t slabs[BROADPHASE_SLOTS / BROADPHASE_WORD][3]
                  [BROADPHASE_SLABS]; // slab numbers wrap round
    int words;                        // in use
} Broadphase;

// Ship slots, in rising order.
typedef struct BroadphaseCandidates {
    uint16_t slots[BROADPHASE_SLOTS];
    int count;
} BroadphaseCandidates;

void broadphase_clear(Broadphase *broadphase);
void broadphase_insert(Broadphase *broadphase, int slot, SweptSphere sweep);

// Finds every ship that the sweep would touch, and some that it would only just miss.
void broadphase_query(BroadphaseCandidates *candidates, const Broadphase *broadphase,
                      SweptSphere sweep);
