// Exact back-to-front order for any number of solids, however they interlock. Everything here is in
// the eye's frame: it is at the origin, looking along +z.
#pragma once

#include "base/basis.h"
#include "geom/sheets.h"

// A mesh or, with none, a line between two ends, which may be the same point.
typedef struct Body {
    const Mesh *mesh;
    Pose pose;
    Vec3 ends[2];
    float radius; // of what is drawn round the line
} Body;

// The sides of what can be seen, facing inward.
typedef struct Frustum {
    Plane sides[4];
} Frustum;

bool frustum_meets(const Frustum *frustum, Vec3 centre, float radius);

// The lines, and the faces that are turned toward the eye, cut where need be, farthest first.
// They live as long as the arena and the bodies.
const Sheet *order_bodies(const Body *bodies, int count, const Frustum *frustum, Arena *arena);
