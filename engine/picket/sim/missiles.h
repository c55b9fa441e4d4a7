// Missiles in flight. Each steers for where its target will be, as sharply as its rack allows, and
// flies on blind once the target has got out of its sight, or dazzled it by turning hard on the
// burner.
#pragma once

#include "picket/sim/world.h"

#define MISSILES_BREAK_SECONDS 2.2f // before one arrives: the time to turn hard

// With none left, the trigger goes back to the guns.
bool missiles_armed(const Ship *ship);

// Returns false if the sky has no room for another.
bool missiles_launch(World *world, Ship *ship, ShipId target);

void missiles_step(World *world);

// Whether the bolt, coming from `from` in this tick, has hit one of the other side's.
bool missiles_shoot_down(World *world, const Bolt *bolt, Vec3 from);

// How long it would take to arrive, at the speed that they have against each other.
float missiles_seconds_to_impact(const Missile *missile, const Ship *ship);

// The nearest that is homing on this ship, or NULL.
const Missile *missiles_inbound(const World *world, const Ship *ship);

// The missile seeker, which every ship with missiles has, and the launch that spends its lock.

#define SEEKER_GATE (28 * DEGREES) // from the nose
#define SEEKER_RANGE 1600.0f

void seeker_step(World *world, Ship *ship);

// 0 to 1, where it locks.
float seeker_progress(const MissileSeeker *seeker);

// A ship whose seeker is on this one, locked or not; or NULL.
const Ship *seeker_attacker(const World *world, const Ship *ship);
