// A mesh's faces in batches, each as four corners, so that a whole batch can be sighted at once.
#pragma once

#include "base/batch.h"
#include "geom/mesh.h"

// A triangle repeats a corner, and a face with more than four is stood for by a rectangle round it.
typedef struct FaceBatch {
    Vec3Batch corners[4];
    Vec3Batch normal; // zero, for the spare places in the last batch
    float offset[BATCH];
    bool exact[BATCH]; // it is the face itself
    Sphere sphere;     // round them all
} FaceBatch;

// Call it before welding, which adds corners.
const FaceBatch *face_batches_build(Arena *arena, const Face *faces, int count);
