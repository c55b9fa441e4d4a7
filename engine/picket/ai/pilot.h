// Computer pilots, for every ship but the player's. Each function returns one tick's controls.
#pragma once

#include "picket/sim/world.h"

// Follows the ship's order, by choosing one of the behaviours below.
Controls pilot_decide(World *world, Ship *ship);

// Whether the ship could leave with no further order from the mission, if a fight went badly.
bool pilot_might_flee(const Ship *ship);

// Flies to the load, hooks it, and tows it to the order's place.
Controls tug_fly(World *world, Ship *tug);

// For a gunboat or capital ship: closes to its standoff range, and faces the enemy.
Controls standoff_attack_fly(World *world, Ship *ship, const Ship *enemy);

// For a drone against a large hull: stops beside it, fires for a while, and moves on.
Controls drone_attack_fly(World *world, Ship *ship, const Ship *enemy);

Controls attack_run_fly(World *world, Ship *ship, const Ship *enemy);

// Flees, and jumps once no enemy has been near for a while.
Controls retreat_flee(World *world, Ship *ship);

// Stays near its home position, and backs away from any enemy that comes near.
Controls retreat_keep_away(const World *world, Ship *ship);

// The angle to weave by, in radians. It is 0 unless the ship avoids fights and an enemy is near.
float retreat_weave(const World *world, const Ship *ship);
