// How a craft fits among a road's tiles.
#pragma once

#include "causeway/sim/road.h"

#define CRAFT_WIDTH 0.6f  // lanes
#define CRAFT_LENGTH 0.3f // rows
#define CRAFT_HEIGHT 0.5f // blocks

// The middle of a craft's underside.
typedef struct RoadPlace {
    float x, y;
    double z; // so that the far end of a long road handles as its start does
} RoadPlace;

#define ROOM_UNBOUNDED 1000.0f

typedef struct Room {
    bool blocked;
    float obstacle; // the top of the highest thing in the way
    float floor;    // -ROOM_UNBOUNDED over the void
    float ceiling;  // ROOM_UNBOUNDED in the open
} Room;

Room room_at(const Road *road, RoadPlace place);

// What a craft touches on a floor of this height. It is one for the player: a wing is enough to
// take something good, but anything else must be the nearest tile to the craft's middle.
TileKind room_surface(const Road *road, RoadPlace place, float floor);
