// Guns, the bolts that they fire, and computer gunners' aim error.
#pragma once

#include "picket/sim/world.h"

static inline float guns_bolt_speed(const GunSpec *guns) {
    return guns->is_heavy ? 0.4f * guns->speed : guns->speed;
}

// The share of a full capacitor that one bolt takes.
static inline float guns_bolt_charge(const GunSpec *guns) {
    return 1.0f / (float)guns->capacity;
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
