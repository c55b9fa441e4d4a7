// Sorts meshes and lines exactly back to front, even where they intersect. Everything is in the
// camera's frame: the eye is at the origin, looking along +z.
#pragma once

#include <stdint.h>

#include "geom/mesh.h"

// A point, a line, or all or part of a face.
typedef struct DepthSortPrimitive {
    Sphere sphere;
    struct DepthSortPrimitive *next;
    const struct SortObject *object;
    const Face *face;    // NULL for a point or a line
    const Vec3 *corners; // NULL for a face that has not been cut
    int corner_count;
    const struct ProjectedFace *projected; // the renderer's data; only passed through
} DepthSortPrimitive;

// A mesh or, if `mesh` is NULL, a line. The line's ends may be the same point.
typedef struct SortObject {
    const Mesh *mesh;
    Pose pose;
    DepthSortPrimitive **faces; // the visible faces, in the mesh's order
    // For each of the mesh's faces, and for their end, the number of visible faces before it.
    const uint16_t *visible_before;
    Vec3 ends[2];
} SortObject;
_Static_assert(MESH_MAX_PIECES <= UINT16_MAX, "visible_before must hold any count of faces");

// The primitive's corners in the camera's frame.
void primitive_outline(Polygon *outline, const DepthSortPrimitive *primitive);

// Returns a list of the objects' lines and faces, farthest first, cut where necessary. It is valid
// as long as the arena and the objects are.
const DepthSortPrimitive *depth_sort(const SortObject *objects, int count, Arena *arena);
