// Questions about where things touch. A sweep is a point moving from `from` to `to`; the answer
// is how far along it first touches, from 0 to 1, or PROBE_MISS.
#pragma once

#include "geom/mesh.h"

#define PROBE_MISS 2.0f

// The sphere is at the origin.
float probe_sweep_sphere(float radius, Vec3 from, Vec3 to);
float probe_sweep_face(const Face *face, Vec3 from, Vec3 to, float tolerance);
float probe_sweep_mesh(const Mesh *mesh, Vec3 from, Vec3 to);

// Whether a point is within one of the mesh's solids. It tries every face, so it is slow.
bool probe_is_inside(const Mesh *mesh, Vec3 point);

// Whether a segment keeps at least `width` from the mesh's surface all the way.
bool probe_is_clear(const Mesh *mesh, Vec3 from, Vec3 to, float width);

// How near two segments come to each other.
float probe_segment_gap(Vec3 from, Vec3 to, Vec3 other_from, Vec3 other_to);

typedef struct Nearest {
    Vec3 point;
    float distance;
} Nearest;

// The point of the mesh's surface that is nearest to `point`. If none is closer than `within`,
// the distance is `within` and the point means nothing.
Nearest probe_nearest(const Mesh *mesh, Vec3 point, float within);
