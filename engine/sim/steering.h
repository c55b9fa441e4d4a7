// Stick work that every computer pilot shares, the autopilots included.
#pragma once

#include "sim/world.h"

// Pitch, yaw and roll that bring the nose onto `direction`, which is itself swinging at `swing`
// (its change each second). The other controls are left at rest.
Controls steering_toward(const Ship *ship, Vec3 direction, Vec3 swing);

// How the direction to something changes each second, for steering_toward.
Vec3 steering_swing(const Ship *ship, Vec3 position, Vec3 velocity);

// `direction`, bent away from any ship that this one is about to hit, other than `except`.
Vec3 steering_clear(const World *world, const Ship *ship, Vec3 direction, ShipId except);

// Flies to a point and stops `short_of` it.
Controls steering_arrive(const World *world, const Ship *ship, Vec3 point, float short_of);

// Keeps a place beside `leader`, given in the leader's frame.
Controls steering_follow(const World *world, const Ship *ship, const Ship *leader, Vec3 station);
