// Chooses the spot where a ship stops when it is sent or towed to a place. The first to arrive
// stops on the place itself. The others take spots nearby, and move up if the place becomes free.
#pragma once

#include "picket/sim/world.h"

// Updates the spot in the ship's Trip. `wanted` is where the ship would stop if it were alone, and
// `speed` is how fast it travels.
void parking_update(const World *world, Ship *ship, Waypoint place, Vec3 wanted, float speed);

// Whether a parked or immobile ship occupies this ship's place.
bool parking_is_place_occupied(const World *world, const Ship *ship);
