// The running hash of a flight.
#pragma once

#include "picket/sim/world.h"

// Adds this tick's state to `hash`.
uint64_t world_hash(const World *world, uint64_t hash);

// Adds what a mission shows the player that does not affect the sim: the location, the music, and
// the objectives' markers and clocks.
uint64_t world_hash_presentation(const World *world, uint64_t hash);
