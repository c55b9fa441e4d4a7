// A computer gunner's aim, which wanders about the mark by more or less according to her skill.
#pragma once

#include "picket/sim/world.h"

// The direction that she takes a point to be in. Call it once a tick.
Vec3 aim_with_skill(World *world, Ship *ship, Vec3 point);

// Moves an aim's error through one tick. Now and then it starts toward a new one, of up to `widest`
// radians.
void aim_error_update(AimError *aim, Random *random, int tick, float widest);
