// Missiles and their seeker. A missile steers for its target's lead point, at the turn rate of the
// hull's MissileSpec. It loses a target that leaves its field of view, or that turns hard on the
// burner.
#pragma once

#include "picket/sim/world.h"

#define MISSILES_BREAK_SECONDS 2.2f // before impact, from which a hard turn works

#define SEEKER_GATE (28 * DEGREES) // from the nose
#define SEEKER_RANGE 1600.0f
#define TORPEDO_RANGE 2400.0f

// How far away the store can lock, or how far a rocket flies.
float missiles_range(const MissileSpec *rack);

// False for a torpedo and a ship that is neither a large hull nor a part of one.
bool missiles_suit(const MissileSpec *rack, const Ship *target);

// False when none are left, so that the trigger fires the guns again.
bool missiles_armed(const Ship *ship);

// Returns false if the world has no room for another missile.
bool missiles_launch(World *world, Ship *ship, ShipId target);

void missiles_step(World *world);

// Destroys an enemy missile that the bolt hit on its way from `from`. Returns whether there was
// one.
bool missiles_shoot_down(World *world, const Bolt *bolt, Vec3 from);

// The distance divided by the relative speed.
float missiles_seconds_to_impact(const Missile *missile, const Ship *ship);

// The nearest missile that is homing on this ship, or NULL.
const Missile *missiles_inbound(const World *world, const Ship *ship);

// Updates the seeker of a ship with missiles armed, and launches on a lock and the trigger.
// Rockets need only the trigger.
void seeker_step(World *world, Ship *ship);

// False for rockets, and while the seeker is knocked out.
bool seeker_is_searching(const World *world, const Ship *ship);

// From 0 to 1. The seeker locks at 1.
float seeker_progress(const MissileSeeker *seeker);

// A ship whose seeker is on this one, locked or not; or NULL.
const Ship *seeker_attacker(const World *world, const Ship *ship);
