// The player's choice of target.
#pragma once

#include "picket/sim/world.h"

// Obeys the command. With no target, it takes the nearest hostile by itself.
void targeting_step(World *world, PlayerCommand command);

// What one of the targeting commands would choose now, or NO_SHIP.
ShipId targeting_choice(const World *world, PlayerCommand command);

// The player's scanner, which works on whatever is close and on the nose.

typedef enum ScanState { SCAN_TOO_FAR, SCAN_OFF_NOSE, SCAN_WORKING } ScanState;

// `range` is to the subject's hull.
ScanState scan_state(const World *world, const Ship *subject, float range);
