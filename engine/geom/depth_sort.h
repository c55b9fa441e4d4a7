// Exact back-to-front order for any number of solids, however they interlock.
#pragma once

#include <stdint.h>

#include "geom/mesh.h"

// A point, a line, or all or part of a face.
typedef struct Primitive {
    Sphere sphere;
    struct Primitive *next;
    const struct SortObject *object;
    const Face *face;    // NULL for a point or a line
    const Vec3 *corners; // NULL for a face that is still whole
    int corner_count;
    const struct ProjectedFace *projected; // the painter's own notes on the face
} Primitive;

// A mesh or, with none, a line between two ends, which may be the same point.
typedef struct SortObject {
    const Mesh *mesh;
    Pose pose;
    Primitive **faces; // those that may show, in the mesh's order
    const uint16_t
        *visible_before; // how many of them come before each of the mesh's faces, and its end
    Vec3 ends[2];
} SortObject;
_Static_assert(MESH_MAX_PIECES <= UINT16_MAX, "a rank must hold any count of faces");

void primitive_outline(Polygon *outline, const Primitive *primitive);

// The bodies' lines and faces, cut where need be, farthest first. They live as long as the arena
// and the bodies.
const Primitive *depth_sort(const SortObject *objects, int count, Arena *arena);
