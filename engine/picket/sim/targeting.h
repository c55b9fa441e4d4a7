// The player's choice of target.
#pragma once

#include "picket/sim/world.h"

// Obeys the command. With no target, it takes the nearest hostile by itself.
void targeting_step(World *world, PlayerCommand command);

// What one of the targeting commands would choose now, or NO_SHIP.
ShipId targeting_choice(const World *world, PlayerCommand command);
