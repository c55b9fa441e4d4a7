// Questions about where things touch. A sweep is a point moving from `from` to `to`; the answer
// is how far along it first touches, from 0 to 1, or PROBE_MISS.
#pragma once

#include "geom/mesh.h"

#define PROBE_MISS 2.0f

// The sphere is at the origin.
float probe_sweep_sphere(float radius, Vec3 from, Vec3 to);
float probe_sweep_mesh(const Mesh *mesh, Vec3 from, Vec3 to);

// The point of the mesh's surface that is nearest to `point`.
Vec3 probe_nearest(const Mesh *mesh, Vec3 point);
