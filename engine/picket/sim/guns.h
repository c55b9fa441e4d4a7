// Guns, the bolts that they fire, and computer gunners' aim error.
#pragma once

#include "picket/sim/world.h"

#define BOLT_SPEED 1100.0f // m/s, whatever the speed of the ship that fired
#define BOLT_CHARGE 0.05f  // of a full capacitor

static inline float guns_bolt_speed(const GunSpec *guns) {
    return guns->is_heavy ? 0.4f * BOLT_SPEED : BOLT_SPEED;
}

// Recharges, and fires straight ahead if the trigger is held.
void guns_step(World *world, Ship *ship);

// Fires at a point, if the guns are ready.
void guns_fire(World *world, Ship *ship, Vec3 point);

// Moves every bolt and applies its hit. Call it after the ships have moved.
void guns_move_bolts(World *world);

// The direction to a point, with an error that is smaller at higher skill. Call it once a tick.
Vec3 aim_with_skill(World *world, Ship *ship, Vec3 point);

// Advances an aim error by one tick. It drifts toward random errors of up to `max_error` radians.
void aim_error_update(AimError *aim, Random *random, int tick, float max_error);
