// Guns and their bolts.
#pragma once

#include "picket/sim/world.h"

#define BOLT_SPEED 1100.0f // m/s, whatever the speed of the ship that fired
#define BOLT_CHARGE 0.05f  // of a full capacitor

// Recharges, and fires straight ahead if the pilot asks and can.
void guns_step(World *world, Ship *ship);

// Fires at a point, if the guns are ready.
void guns_fire(World *world, Ship *ship, Vec3 point);

// Moves every bolt through this tick, after the ships have moved, and lands those that hit.
void guns_move_bolts(World *world);

// A computer gunner's aim, which wanders about the mark by more or less according to her skill.

// The direction that she takes a point to be in. Call it once a tick.
Vec3 aim_with_skill(World *world, Ship *ship, Vec3 point);

// Moves an aim's error through one tick. Now and then it starts toward a new one, of up to
// `max_error` radians.
void aim_error_update(AimError *aim, Random *random, int tick, float max_error);
