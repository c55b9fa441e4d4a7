// The player's target selection and scanner.
#pragma once

#include "picket/sim/world.h"

// Applies the command. With no target, it selects the nearest hostile automatically.
void targeting_step(World *world, PlayerCommand command);

// What one of the targeting commands would choose now, or NO_SHIP.
ShipId targeting_choice(const World *world, PlayerCommand command);

// The scanner works on a ship that is in range and straight ahead.
typedef enum ScanReadiness { SCAN_TOO_FAR, SCAN_OFF_NOSE, SCAN_WORKING } ScanReadiness;

// `range` is to the subject's hull.
ScanReadiness scan_state(const World *world, const Ship *subject, float range);

// Whether the player is within range of the host, and at its speed.
typedef enum DockReadiness { DOCK_TOO_FAR, DOCK_WRONG_SPEED, DOCK_HOLDING } DockReadiness;
DockReadiness dock_state(const World *world, const Ship *host, float range);
