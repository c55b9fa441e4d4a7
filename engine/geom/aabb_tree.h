// A tree of axis-aligned bounding boxes over a mesh's faces, so that a query tests only nearby
// faces.
#pragma once

#include "geom/mesh.h"

#define AABB_PADDING 0.25f // metres; far more than any rounding error

typedef struct AabbNode {
    Aabb bounds;
    const struct AabbNode *children; // two, or NULL in a leaf
    const Face *faces;
    const Aabb *face_bounds; // padded, so that rounding cannot exclude a face
    int face_count;
} AabbNode;

// There must be at least one face. The tree copies the faces, but not their corners.
const AabbNode *aabb_tree_build(Arena *arena, const Face *faces, int count);
