// The pilot of a ship that has been ordered to tow.
#pragma once

#include "picket/sim/world.h"

// Reaches the load, hooks it, and leads it to the place.
Controls tug_fly(World *world, Ship *tug);
