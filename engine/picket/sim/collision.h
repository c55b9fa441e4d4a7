// Ships that touch bounce apart and are hurt by how hard they met.
#pragma once

#include "picket/sim/world.h"

// Of two ships that meet, the smaller is a ball or, if it is large, a row of them from stern to
// bow. The other has its real shape.
typedef struct CollisionShape {
    Vec3 first, step; // in the ship's frame
    int count;
    float radius;
} CollisionShape;

CollisionShape collision_shape(const Hull *hull);

// Whether the ship would touch the other if it moved by `travel` without turning.
bool collision_would_touch(const Ship *ship, Vec3 travel, const Ship *other);

void collision_step(World *world);

// What the ship has just flown.
SweptSphere collision_swept_sphere(const Ship *ship);
