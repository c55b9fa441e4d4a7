// The player's orders to the wing.
#pragma once

#include "picket/sim/world.h"

#define WING_DAMAGED_HEALTH 0.5f // the share of her hit points below which "go home" means her

// One of the COMMAND_WING commands. Each wingman whom it concerns answers with an event.
void wing_order(World *world, PlayerCommand command);
