// What a bolt or a missile runs into.
#pragma once

#include "picket/sim/world.h"

// Flies it on through this tick, after the ships have moved, and lands it on the first hull in its
// way. `fused_for` is a ship that it need only come close to. Returns true if it is spent, and
// leaves it where it ended.
bool projectile_step(World *world, Bolt *bolt, ShipId fused_for);

// How near to its middle a bolt must pass to hit a small hull.
float projectile_hit_radius(const Hull *hull);

// The point to aim at from `from`, for something this fast to meet a target that keeps its
// velocity.
Vec3 projectile_lead_point(Vec3 from, float speed, Vec3 target_position, Vec3 target_velocity);
