// Collision between the craft's bounding box and a road's tiles.
#pragma once

#include "causeway/sim/road.h"

#define CRAFT_WIDTH 0.6f  // lanes
#define CRAFT_LENGTH 0.3f // rows
#define CRAFT_HEIGHT 0.5f // blocks

// The centre of the craft's underside.
typedef struct RoadPosition {
    float x, y;
    double z; // a double keeps the physics the same at the far end of a long road
} RoadPosition;

#define CLEARANCE_UNBOUNDED 1000.0f

// The free space around the craft. Heights are in blocks.
typedef struct Clearance {
    bool blocked;   // the craft overlaps a tile
    float obstacle; // the top of the highest overlapped tile
    float floor;    // -CLEARANCE_UNBOUNDED over the void
    float ceiling;  // CLEARANCE_UNBOUNDED in the open
} Clearance;

Clearance road_clearance(const Road *road, RoadPosition position);

// The kind of tile that the craft touches on the floor at this height. The rule favours the player:
// any overlap collects fuel, oxygen or a boost, but a hazard must be the nearest tile.
TileKind road_surface(const Road *road, RoadPosition position, float floor);
