// Shields, hit points and death.
#pragma once

#include "sim/world.h"

// In the order of Difficulty, ending with NULL.
extern const char *const DIFFICULTY_NAMES[];

// The share of a blow that lands. The player decides the fight, so only blows to or from the
// player's seat are whole.
float damage_scale(Seat from, Seat to);

// A blow at a point: the shield on that side takes what it can, and the hull the rest.
void damage_hit(World *world, Ship *ship, float amount, Vec3 at, ShipId by);

// Straight to hit points.
void damage_hull(World *world, Ship *ship, float amount);

// The ship breaks up for this long, or at once for 0, whether or not it is invulnerable.
void damage_destroy(World *world, Ship *ship, int ticks);

// Recovers shields, and carries on a break-up.
void damage_step(World *world, Ship *ship);
