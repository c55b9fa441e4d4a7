// Shields, hit points and death.
#pragma once

#include "picket/sim/world.h"

// At this share of its hit points, a hostile flees if it has a burner, and the wing can finish it.
#define CRIPPLED_HEALTH 0.2f

// In the order of Difficulty, ending with NULL.
extern const char *const DIFFICULTY_NAMES[];

// The damage multiplier between two ships. The player should decide the fight, so only damage to or
// from the player is full.
float damage_scale(PilotKind from, PilotKind to);

// The same for a bolt or missile, except that a wingman's hurts a crippled ship as much as any
// other computer pilot's would.
float damage_shot_scale(PilotKind from, const Ship *to);

// Whether the ship is a small hostile that is down to CRIPPLED_HEALTH.
bool damage_is_crippled(const Ship *ship);

// A hit at a point. The shield on that side absorbs what it can, and the hull takes the rest.
void damage_hit(World *world, Ship *ship, float amount, Vec3 at, ShipId by);

// Damage that bypasses the shields.
void damage_hull(World *world, Ship *ship, float amount);

// Destroys the ship, even if it is invulnerable, after it has broken up for `ticks`. If it is
// already breaking up, the earlier end applies and its attacker keeps the kill.
void damage_destroy(World *world, Ship *ship, int ticks);

// Destroys every ship and part that is breaking up, because the player is leaving.
void damage_finish_all(World *world);

// Recharges shields, or advances a break-up.
void damage_step(World *world, Ship *ship);
