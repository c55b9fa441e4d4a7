// Guns and their bolts.
#pragma once

#include "sim/world.h"

#define BOLT_SPEED 1100.0f // m/s, whatever the speed of the ship that fired
#define BOLT_CHARGE 0.05f  // of a full capacitor

// Recharges, and fires if the pilot asks and can.
void guns_step(World *world, Ship *ship);

// Moves every bolt through this tick, after the ships have moved, and lands those that hit.
void guns_move_bolts(World *world);

// The point to shoot at from `from` to hit something that keeps its velocity.
Vec3 guns_lead(Vec3 from, Vec3 target_position, Vec3 target_velocity);

// How near to its middle a bolt must pass to hit a small hull.
float guns_target_radius(const Hull *hull);
