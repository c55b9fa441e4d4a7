// Not hitting things.
#pragma once

#include "picket/sim/world.h"

// A push away from the ships that this one is about to hit, other than `ignored`, and from any hull
// that it is brushing. It is to be added to a unit direction. `parking_in` is the metres to where
// it will stop, or INFINITY.
Vec3 avoidance_swerve(const World *world, const Ship *ship, ShipId ignored, float parking_in);

// A small craft's controls, with as much taken off as it needs so that it could still let go of the
// stick and stop short of every large hull: first the burner, then the throttle, and last the turn.
Controls avoidance_limit_controls(const World *world, const Ship *ship, Controls controls);

// What others must look out for.
SweptSphere avoidance_swept_sphere(const Ship *ship);
