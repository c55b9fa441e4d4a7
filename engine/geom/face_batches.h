// A mesh's faces as batches of quads, so that vector code can project a whole batch at once.
#pragma once

#include "base/batch.h"
#include "geom/mesh.h"

// A triangle repeats a corner. A face with more than four corners is replaced by a bounding
// rectangle.
typedef struct FaceBatch {
    Vec3Batch corners[4];
    Vec3Batch normal; // zero in the unused slots of the last batch
    float offset[BATCH];
    bool exact[BATCH]; // the quad is the face itself, not a bounding rectangle
    Sphere sphere;     // bounds the whole batch
} FaceBatch;

// Call this before mesh_fix_t_junctions, which adds corners.
const FaceBatch *face_batches_build(Arena *arena, const Face *faces, int count);
