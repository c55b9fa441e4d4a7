// Keeping out of a fight, and getting out of one.
#pragma once

#include "picket/sim/world.h"

// Runs, and jumps once nobody has been near for a while.
Controls retreat_flee(World *world, Ship *ship);

// Stays about its post, and backs away from any enemy that comes near.
Controls retreat_keep_away(const World *world, Ship *ship);

// How wildly it weaves just now: not at all, unless it is of a kind that does and is being hunted.
float retreat_weave(const World *world, const Ship *ship);
