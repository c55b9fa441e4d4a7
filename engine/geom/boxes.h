// A tree of nested boxes round a mesh's faces, so that a probe need only try the faces near it.
#pragma once

#include "geom/mesh.h"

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
} Path;

typedef struct Span {
    float first, last;
} Span;

// Narrows a span of a segment to the part that lies between two bounds on one axis.
static inline Span span_narrowed(Span span, float from, float to, float low, float high) {
    if (from == to) {
        return from < low || from > high ? (Span){1, 0} : span;
    }
    float at_low = (low - from) / (to - from);
    float at_high = (high - from) / (to - from);
    return (Span){maxf(span.first, minf(at_low, at_high)), minf(span.last, maxf(at_low, at_high))};
}

static inline bool bounds_are_crossed(const Bounds *bounds, const Path *path) {
    Vec3 margin = {path->margin, path->margin, path->margin};
    Vec3 low = vec_sub(bounds->low, margin);
    Vec3 high = vec_add(bounds->high, margin);
    Span span = span_narrowed((Span){0, 1}, path->from.x, path->to.x, low.x, high.x);
    span = span_narrowed(span, path->from.y, path->to.y, low.y, high.y);
    span = span_narrowed(span, path->from.z, path->to.z, low.z, high.z);
    return span.first <= span.last;
}
