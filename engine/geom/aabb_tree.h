// A tree of axis-aligned bounding boxes over a mesh's faces, so that a query tests only nearby
// faces.
#pragma once

#include "geom/mesh.h"

#define AABB_PADDING 0.25f // metres; far more than any rounding error

typedef struct Aabb {
    Vec3 low, high;
} Aabb;

typedef struct AabbNode {
    Aabb bounds;
    const struct AabbNode *children; // two, or NULL in a leaf
    const Face *faces;
    const Aabb *face_bounds; // padded, so that rounding cannot exclude a face
    int face_count;
} AabbNode;

// There must be at least one face. The tree copies the faces, but not their corners.
const AabbNode *aabb_tree_build(Arena *arena, const Face *faces, int count);

// Returns 0 for a point inside the box.
static inline float aabb_distance(const Aabb *bounds, Vec3 point) {
    return vec_distance(point, vec_max(bounds->low, vec_min(bounds->high, point)));
}

// A segment with thickness: anything within `margin` of it counts as touching.
typedef struct SweptSegment {
    Vec3 from, to;
    float margin;
    Vec3 inverse;   // 1 / (to - from), for each axis
    Vec3 low, high; // `from`, offset so as to grow a box by the margin and the padding
} SweptSegment;

static inline float inverse_delta(float from, float to) {
    return fabsf(to - from) < 1e-6f ? 1e6f : 1 / (to - from);
}

static inline SweptSegment swept_segment(Vec3 from, Vec3 to, float margin) {
    Vec3 padding = vec3(margin + AABB_PADDING, margin + AABB_PADDING, margin + AABB_PADDING);
    Vec3 inverse = {inverse_delta(from.x, to.x), inverse_delta(from.y, to.y),
                    inverse_delta(from.z, to.z)};
    return (SweptSegment){
        from, to, margin, inverse, vec_add(from, padding), vec_sub(from, padding)};
}

// Fast and conservative: it can return true for a near miss.
static inline bool aabb_may_intersect(const Aabb *bounds, const SweptSegment *segment) {
    Vec3 at_low = vec_mul(vec_sub(bounds->low, segment->low), segment->inverse);
    Vec3 at_high = vec_mul(vec_sub(bounds->high, segment->high), segment->inverse);
    Vec3 in = vec_min(at_low, at_high);
    Vec3 out = vec_max(at_high, at_low);
    float first = maxf(maxf(in.x, in.y), in.z);
    float last = minf(minf(out.x, out.y), out.z);
    return first <= last && first <= 1 && last >= 0;
}

bool aabb_intersects(const Aabb *bounds, const SweptSegment *segment);

// Only leaves get the exact test.
static inline bool aabb_node_intersects(const AabbNode *box, const SweptSegment *segment) {
    return aabb_may_intersect(&box->bounds, segment) &&
           (box->children || aabb_intersects(&box->bounds, segment));
}
