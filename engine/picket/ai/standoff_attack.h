// The attacks that are not passes.
#pragma once

#include "picket/sim/world.h"

// A gunboat's or a capital ship's: closes to its own range, and sits there bow on.
Controls standoff_attack_fly(World *world, Ship *ship, const Ship *enemy);

// A drone's, on a large hull: settles beside it, cuts for a while, and moves to another place.
Controls drone_attack_fly(World *world, Ship *ship, const Ship *enemy);
