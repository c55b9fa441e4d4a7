// The running hash of a flight.
#pragma once

#include "picket/sim/world.h"

// Folds in this tick.
uint64_t world_hash(const World *world, uint64_t hash);

// What a mission shows the player that has no effect on the flight until the player acts on it: the
// sky, the music, and the objectives' markers and clocks.
uint64_t world_hash_presentation(const World *world, uint64_t hash);
