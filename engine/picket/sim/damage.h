// Shields, hit points and death.
#pragma once

#include "picket/sim/world.h"

// In the order of Difficulty, ending with NULL.
extern const char *const DIFFICULTY_NAMES[];

// The share of a blow that lands. The player decides the fight, so only blows to or from the
// player's seat are whole.
float damage_scale(PilotKind from, PilotKind to);

// A blow at a point: the shield on that side takes what it can, and the hull the rest.
void damage_hit(World *world, Ship *ship, float amount, Vec3 at, ShipId by);

// Straight to hit points.
void damage_hull(World *world, Ship *ship, float amount);

// Destroys the ship, invulnerable or not, after it has broken up for this long. If it is already
// breaking up, the sooner end wins and its attacker keeps the kill.
void damage_destroy(World *world, Ship *ship, int ticks);

// Destroys every ship and part that is breaking up, because the player is leaving.
void damage_finish_all(World *world);

// Recovers shields, and carries on a break-up.
void damage_step(World *world, Ship *ship);
