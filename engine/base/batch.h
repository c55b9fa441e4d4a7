// Work that is done a batch at a time goes through one short loop after another, each of which the
// compiler can turn into vector code.
#pragma once

#include "base/simd.h"
#include "base/vec.h"

enum { BATCH = 64 };
// NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared
#define EACH_IN_BATCH(i) for (int i = 0; (i) < BATCH; (i)++)

// A batch of vectors, kept as vector code would have them.
typedef struct Vec3Batch {
    float x[BATCH], y[BATCH], z[BATCH];
} Vec3Batch;

static inline Vec3 batch_get(const Vec3Batch *vecs, int i) {
    return vec3(vecs->x[i], vecs->y[i], vecs->z[i]);
}

static inline void batch_set(Vec3Batch *vecs, int i, Vec3 v) {
    vecs->x[i] = v.x;
    vecs->y[i] = v.y;
    vecs->z[i] = v.z;
}
