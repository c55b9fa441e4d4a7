// Changes to a ship in flight: its side, which of its systems work, and its return from a jump.
#pragma once

#include "picket/sim/world.h"

// Also changes its parts. Fights between ships that are no longer enemies end.
void ship_set_side(World *world, Ship *ship, Side side);

// A disabled ship has none of its systems.
void ship_set_disabled(World *world, Ship *ship, bool disabled);

// Call when a part has gone. Its host loses the system that it was the last to power.
void ship_lose_part(World *world, const Ship *part);

// Removes the controls that the ship has no system for.
Controls ship_limit_controls(const Ship *ship, Controls controls);

// Brings back a ship that has jumped out, with its parts and whatever was docked with it.
void ship_jump_in(World *world, Ship *ship, Pose pose);
