// A tree of nested boxes round a mesh's faces, so that a probe need only try the faces near it.
#pragma once

#include "geom/mesh.h"

typedef struct Box {
    Vec3 low, high;
    const struct Box *halves; // two, or NULL in a leaf
    const Face *faces;
    int face_count;
} Box;

// There must be at least one face. The tree keeps copies, which share their corners.
const Box *boxes_build(Arena *arena, const Face *faces, int count);

// 0 from inside it.
float box_distance(const Box *box, Vec3 point);

// Whether a segment touches the box, once that is grown by `margin` on every side.
bool box_is_crossed(const Box *box, Vec3 from, Vec3 to, float margin);
