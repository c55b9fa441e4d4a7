// Collisions between ships. They bounce apart, and take damage from the closing speed.
#pragma once

#include "picket/sim/world.h"

// The shape of the smaller ship in a collision: one sphere or, for a large hull, a row of spheres
// from stern to bow. The larger ship uses its mesh.
typedef struct CollisionSpheres {
    Vec3 first, step; // in the ship's frame
    int count;
    float radius;
} CollisionSpheres;

CollisionSpheres collision_shape(const Hull *hull);

// Whether the ship would touch the other if it moved by `travel` without turning.
bool collision_would_touch(const Ship *ship, Vec3 travel, const Ship *other);

void collision_step(World *world);

// The space that the ship passed through in this tick, for World.collision_broadphase.
SweptSphere collision_swept_sphere(const Ship *ship);
