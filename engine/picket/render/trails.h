// Where each small craft has lately been, for its engine trail.
#pragma once

#include "picket/sim/world.h"

// Together these span less time than a film replays after a seek.
enum { TRAIL_POINTS = 9, TRAIL_STEP_TICKS = 8 };

typedef struct Trail {
    ShipId ship;
    int tick; // of the newest point, which is first
    int count;
    Vec3 points[TRAIL_POINTS];
} Trail;

typedef struct Trails {
    Trail slots[WORLD_MAX_SHIPS];
} Trails;

// Call after each tick. A trail starts again if ticks are skipped.
void trails_update(Trails *trails, const World *world);
