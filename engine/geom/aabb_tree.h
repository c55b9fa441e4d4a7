// A tree of nested boxes round a mesh's faces, so that a probe need only try the faces near it.
#pragma once

#include "geom/mesh.h"

#define AABB_PADDING 0.25f // metres, which is far more than rounding comes to

typedef struct Aabb {
    Vec3 low, high;
} Aabb;

typedef struct AabbNode {
    Aabb bounds;
    const struct AabbNode *children; // two, or NULL in a leaf
    const Face *faces;
    const Aabb *face_bounds; // a little loose, so that rounding cannot rule a face out
    int face_count;
} AabbNode;

// There must be at least one face. The tree keeps copies, which share their corners.
const AabbNode *aabb_tree_build(Arena *arena, const Face *faces, int count);

// 0 from inside.
static inline float aabb_distance(const Aabb *bounds, Vec3 point) {
    return vec_distance(point, vec_max(bounds->low, vec_min(bounds->high, point)));
}

// A segment, and how far to every side of it counts as touching.
typedef struct SweptSegment {
    Vec3 from, to;
    float margin;
    Vec3 pace;      // the share of it that goes by with each metre along each axis
    Vec3 low, high; // `from`, moved so as to grow any bounds by the margin and some slack
} SweptSegment;

static inline float inverse_delta(float from, float to) {
    return fabsf(to - from) < 1e-6f ? 1e6f : 1 / (to - from);
}

static inline SweptSegment swept_segment(Vec3 from, Vec3 to, float margin) {
    Vec3 room = vec3(margin + AABB_PADDING, margin + AABB_PADDING, margin + AABB_PADDING);
    Vec3 pace = {inverse_delta(from.x, to.x), inverse_delta(from.y, to.y),
                 inverse_delta(from.z, to.z)};
    return (SweptSegment){from, to, margin, pace, vec_add(from, room), vec_sub(from, room)};
}

// Quick, and says yes when in doubt.
static inline bool aabb_may_intersect(const Aabb *bounds, const SweptSegment *segment) {
    Vec3 at_low = vec_mul(vec_sub(bounds->low, segment->low), segment->pace);
    Vec3 at_high = vec_mul(vec_sub(bounds->high, segment->high), segment->pace);
    Vec3 in = vec_min(at_low, at_high);
    Vec3 out = vec_max(at_high, at_low);
    float first = maxf(maxf(in.x, in.y), in.z);
    float last = minf(minf(out.x, out.y), out.z);
    return first <= last && first <= 1 && last >= 0;
}

bool aabb_intersects(const Aabb *bounds, const SweptSegment *segment);

// Only a leaf needs to be sure.
static inline bool aabb_node_intersects(const AabbNode *box, const SweptSegment *segment) {
    return aabb_may_intersect(&box->bounds, segment) &&
           (box->children || aabb_intersects(&box->bounds, segment));
}
