// Where a ship stops when it is sent or towed to a place. The first to get there stops on the place
// itself. Each of the others takes a berth of its own nearby, and moves up if the place comes free.
#pragma once

#include "picket/sim/world.h"

// Keeps the berth in the ship's Trip up to date. `wanted` is where it would stop if it were alone,
// and `speed` is how fast it travels.
void parking_update(const World *world, Ship *ship, Waypoint place, Vec3 wanted, float speed);

// Whether the ship is kept from its place by something that is not going anywhere.
bool parking_is_place_occupied(const World *world, const Ship *ship);
