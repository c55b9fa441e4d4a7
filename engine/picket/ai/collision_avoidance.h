// Short-range collision avoidance, which adjusts what a pilot wants to do.
#pragma once

#include "picket/sim/world.h"

// A push away from ships that this ship is about to hit, except `ignored`, and from any hull that
// it is too near. Add it to a unit direction. `parking_in` is the distance in metres to where the
// ship will stop, or INFINITY.
Vec3 avoidance_swerve(const World *world, const Ship *ship, ShipId ignored, float parking_in);

// Reduces a small craft's controls until it could still stop short of every large hull. The burner
// goes first, then the throttle, and the turn last.
Controls avoidance_limit_controls(const World *world, const Ship *ship, Controls controls);

// The space that the ship will pass through soon, for World.avoidance_broadphase.
SweptSphere avoidance_swept_sphere(const Ship *ship);
