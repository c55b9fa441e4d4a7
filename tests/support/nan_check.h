// Finds a NaN or an infinity in the world.
#pragma once

#include "picket/sim/world.h"

// Returns the name of the first ship that has one, "a bolt", "a missile", or NULL.
const char *world_find_nan(const World *world);
