// The search for a NaN or an infinity in a flight.
#pragma once

#include "picket/sim/world.h"

// The name of the first ship that has one, "a bolt", "a missile", or NULL.
const char *world_find_nan(const World *world);
