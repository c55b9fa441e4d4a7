// Ray casts and distance queries, in a mesh's own frame. A raycast function returns how far along
// the segment the first hit is, from 0 to 1, or RAYCAST_MISS. Only the fronts of faces are hit.
#pragma once

#include "geom/mesh.h"

#define RAYCAST_MISS 2.0f

// Remembers recent queries on one mesh. It makes later ones faster, and never changes a result.
typedef struct MeshQueryCache MeshQueryCache;
MeshQueryCache *mesh_query_cache_new(Arena *arena);

// The sphere is at the origin.
static inline float raycast_sphere(float radius, Vec3 from, Vec3 to) {
    float clearance = vec_dot(from, from) - radius * radius;
    if (clearance <= 0) {
        return 0;
    }
    Vec3 motion = vec_sub(to, from);
    float closing = -vec_dot(from, motion);
    float discriminant = closing * closing - vec_dot(motion, motion) * clearance;
    if (discriminant < 0 || closing <= 0) {
        return RAYCAST_MISS;
    }
    float t = clearance / (closing + sqrtf(discriminant));
    return t <= 1 ? t : RAYCAST_MISS;
}

float raycast_face(const Face *face, Vec3 from, Vec3 to, float tolerance);
float raycast_mesh(const Mesh *mesh, Vec3 from, Vec3 to);

// Whether a point is within one of the mesh's solids.
bool mesh_contains(const Mesh *mesh, Vec3 point);

// Whether a segment keeps at least `width` from the mesh's surface all the way.
bool mesh_segment_is_clear(const Mesh *mesh, Vec3 from, Vec3 to, float width);

// A fast test that the surface is at least this far from a point. Returns false when in doubt.
bool mesh_is_surely_far(const Mesh *mesh, Vec3 point, float distance);

// The shortest distance between two segments.
float segment_distance(Vec3 from, Vec3 to, Vec3 other_from, Vec3 other_to);

typedef struct NearestPoint {
    Vec3 point;
    float distance;
} NearestPoint;

// The point on the mesh's surface that is nearest to `point`. If none is closer than `within`, the
// distance is `within` and the point is meaningless.
NearestPoint mesh_nearest_point(const Mesh *mesh, Vec3 point, float within);
