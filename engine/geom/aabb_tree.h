// A tree of nested boxes round a mesh's faces, so that a probe need only try the faces near it.
#pragma once

#include "geom/mesh.h"

#define BOUNDS_SLACK 0.25f // metres, which is far more than rounding comes to

typedef struct Bounds {
    Vec3 low, high;
} Bounds;

typedef struct Box {
    Bounds bounds;
    const struct Box *halves; // two, or NULL in a leaf
    const Face *faces;
    const Bounds *face_bounds; // a little loose, so that rounding cannot rule a face out
    int face_count;
} Box;

// There must be at least one face. The tree keeps copies, which share their corners.
const Box *boxes_build(Arena *arena, const Face *faces, int count);

// 0 from inside.
static inline float bounds_distance(const Bounds *bounds, Vec3 point) {
    return vec_distance(point, vec_max(bounds->low, vec_min(bounds->high, point)));
}

// A segment, and how far to every side of it counts as touching.
typedef struct Path {
    Vec3 from, to;
    float margin;
    Vec3 pace;      // the share of it that goes by with each metre along each axis
    Vec3 low, high; // `from`, moved so as to grow any bounds by the margin and some slack
} Path;

static inline float path_pace(float from, float to) {
    return fabsf(to - from) < 1e-6f ? 1e6f : 1 / (to - from);
}

static inline Path path_between(Vec3 from, Vec3 to, float margin) {
    Vec3 room = vec3(margin + BOUNDS_SLACK, margin + BOUNDS_SLACK, margin + BOUNDS_SLACK);
    Vec3 pace = {path_pace(from.x, to.x), path_pace(from.y, to.y), path_pace(from.z, to.z)};
    return (Path){from, to, margin, pace, vec_add(from, room), vec_sub(from, room)};
}

// Quick, and says yes when in doubt.
static inline bool bounds_may_be_crossed(const Bounds *bounds, const Path *path) {
    Vec3 at_low = vec_mul(vec_sub(bounds->low, path->low), path->pace);
    Vec3 at_high = vec_mul(vec_sub(bounds->high, path->high), path->pace);
    Vec3 in = vec_min(at_low, at_high);
    Vec3 out = vec_max(at_high, at_low);
    float first = maxf(maxf(in.x, in.y), in.z);
    float last = minf(minf(out.x, out.y), out.z);
    return first <= last && first <= 1 && last >= 0;
}

bool bounds_are_crossed(const Bounds *bounds, const Path *path);

// Only a leaf needs to be sure.
static inline bool box_is_crossed(const Box *box, const Path *path) {
    return bounds_may_be_crossed(&box->bounds, path) &&
           (box->halves || bounds_are_crossed(&box->bounds, path));
}
