// Not hitting things.
#pragma once

#include "sim/world.h"

// A push away from the ships that this one is about to hit, other than `ignored`, to add to a unit
// direction. Hulls too big to be thought of as a ball are left to avoidance_speed.
Vec3 avoidance_swerve(const World *world, const Ship *ship, ShipId ignored);

// The greatest speed from which it could stop short of every large hull, whether it turns to
// `direction` or goes straight on.
float avoidance_speed(const World *world, const Ship *ship, Vec3 direction);
