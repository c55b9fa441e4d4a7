// One tick of the simulation: the computer pilots decide, then the physics runs.
#pragma once

#include "picket/sim/world.h"

// Advances the world by one tick, and replaces its events with that tick's.
void world_step(World *world, Controls player_controls);
