// Movement and hit detection for bolts and missiles.
#pragma once

#include "picket/sim/world.h"

// Moves a projectile through one tick, and damages the first hull in its path. `fused_for` is a
// ship that it need only pass near. Returns true if it has hit or expired; its position is then
// where it ended. Call it after the ships have moved.
bool projectile_step(World *world, Bolt *bolt, ShipId fused_for);

// How near a small hull's centre a bolt must pass to hit it.
float projectile_hit_radius(const Hull *hull);

// The point to aim at, for a shot of this speed to meet a target that keeps its velocity.
Vec3 projectile_lead_point(Vec3 from, float speed, Vec3 target_position, Vec3 target_velocity);
