// The running hash of a flight.
#pragma once

#include "sim/world.h"

// Folds in this tick.
uint64_t world_hash(const World *world, uint64_t hash);
