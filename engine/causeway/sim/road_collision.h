// How a craft fits among a road's tiles.
#pragma once

#include "causeway/sim/road.h"

#define CRAFT_WIDTH 0.6f  // lanes
#define CRAFT_LENGTH 0.3f // rows
#define CRAFT_HEIGHT 0.5f // blocks

// The middle of a craft's underside.
typedef struct RoadPosition {
    float x, y;
    double z; // so that the far end of a long road handles as its start does
} RoadPosition;

#define CLEARANCE_UNBOUNDED 1000.0f

typedef struct Clearance {
    bool blocked;
    float obstacle; // the top of the highest thing in the way
    float floor;    // -CLEARANCE_UNBOUNDED over the void
    float ceiling;  // CLEARANCE_UNBOUNDED in the open
} Clearance;

Clearance road_clearance(const Road *road, RoadPosition position);

// What a craft touches on a floor of this height. It is one for the player: a wing is enough to
// take something good, but anything else must be the nearest tile to the craft's middle.
TileKind road_surface(const Road *road, RoadPosition position, float floor);
