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

// The way to a point, or to the side of a ship.
typedef struct Course {
    Vec3 direction; // round any large hull that is in the way
    float metres;   // to where it should stop, in a straight line
    ShipId host;    // the ship that it is going to, if any
} Course;
Course steering_course(const World *world, const Ship *ship, Place place);

// Flies the course and stops at its end.
Controls steering_arrive(const World *world, const Ship *ship, Course course);

// The setting that gives this speed, or as near as it can.
float steering_throttle(const Ship *ship, float speed);
