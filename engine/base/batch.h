// Fixed-size batches for hot code. A batch goes through a series of short loops, each of which the
// compiler can vectorise.
#pragma once

#include "base/simd_dispatch.h"
#include "base/vec.h"

enum { BATCH = 64 };
// NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared
#define EACH_IN_BATCH(i) for (int i = 0; (i) < BATCH; (i)++)

// A batch of vectors, as a structure of arrays.
typedef struct Vec3Batch {
    float x[BATCH], y[BATCH], z[BATCH];
} Vec3Batch;

static inline Vec3 batch_get(const Vec3Batch *batch, int i) {
    return vec3(batch->x[i], batch->y[i], batch->z[i]);
}

static inline void batch_set(Vec3Batch *batch, int i, Vec3 v) {
    batch->x[i] = v.x;
    batch->y[i] = v.y;
    batch->z[i] = v.z;
}
