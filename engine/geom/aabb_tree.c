#include "geom/aabb_tree.h"

enum { LEAF_FACES = 4 };
static const Vec3 PADDING = {AABB_PADDING, AABB_PADDING, AABB_PADDING};

static Vec3 rough_centre(const Face *face) {
    return vec_lerp(face->corners[0], face->corners[face->corner_count / 2], 0.5f);
}

static Vec3 longest_axis(Vec3 size) {
    float longest = maxf(size.x, maxf(size.y, size.z));
    return size.x == longest ? vec3(1, 0, 0) : size.y == longest ? vec3(0, 1, 0) : vec3(0, 0, 1);
}

// Splits the faces at the midpoint of their longest axis. Moves the lower ones to the front of the
// array, and returns their count.
static int partition(Face *faces, int count) {
    Vec3 low = rough_centre(faces);
    Vec3 high = low;
    for (int i = 1; i < count; i++) {
        low = vec_min(low, rough_centre(&faces[i]));
        high = vec_max(high, rough_centre(&faces[i]));
    }
    Vec3 axis = longest_axis(vec_sub(high, low));
    float cut = vec_dot(vec_lerp(low, high, 0.5f), axis);
    int lower = 0;
    for (int i = 0; i < count; i++) {
        if (vec_dot(rough_centre(&faces[i]), axis) < cut) {
            Face moved = faces[i];
            faces[i] = faces[lower];
            faces[lower++] = moved;
        }
    }
    return lower > 0 ? lower : count / 2;
}

static Aabb bounds_of(const Face *faces, int count) {
    Aabb bounds = {faces->corners[0], faces->corners[0]};
    for (const Face *face = faces; face < faces + count; face++) {
        for (int i = 0; i < face->corner_count; i++) {
            bounds.low = vec_min(bounds.low, face->corners[i]);
            bounds.high = vec_max(bounds.high, face->corners[i]);
        }
    }
    return bounds;
}

static AabbNode build_node(Arena *arena, Face *faces, Aabb *face_bounds, int count) {
    AabbNode box = {bounds_of(faces, count), NULL, faces, face_bounds, count};
    if (count <= LEAF_FACES) {
        for (int i = 0; i < count; i++) {
            Aabb tight = bounds_of(&faces[i], 1);
            face_bounds[i] = (Aabb){vec_sub(tight.low, PADDING), vec_add(tight.high, PADDING)};
        }
        return box;
    }
    int lower = partition(faces, count);
    AabbNode *children = ARENA_NEW(arena, AabbNode, 2);
    children[0] = build_node(arena, faces, face_bounds, lower);
    children[1] = build_node(arena, faces + lower, face_bounds + lower, count - lower);
    box.children = children;
    return box;
}

const AabbNode *aabb_tree_build(Arena *arena, const Face *faces, int count) {
    Face *copies = ARENA_COPY(arena, faces, count);
    AabbNode *root = ARENA_NEW(arena, AabbNode, 1);
    *root = build_node(arena, copies, ARENA_NEW(arena, Aabb, count), count);
    return root;
}

typedef struct Span {
    float first, last;
} Span;

// Narrows a span of the segment to the part between `low` and `high` on one axis.
static Span clip_to_slab(Span span, float from, float to, float low, float high) {
    if (from == to) {
        return from < low || from > high ? (Span){1, 0} : span;
    }
    float at_low = (low - from) / (to - from);
    float at_high = (high - from) / (to - from);
    return (Span){maxf(span.first, minf(at_low, at_high)), minf(span.last, maxf(at_low, at_high))};
}

bool aabb_intersects(const Aabb *bounds, const SweptSegment *segment) {
    Vec3 margin = {segment->margin, segment->margin, segment->margin};
    Vec3 low = vec_sub(bounds->low, margin);
    Vec3 high = vec_add(bounds->high, margin);
    Span span = clip_to_slab((Span){0, 1}, segment->from.x, segment->to.x, low.x, high.x);
    span = clip_to_slab(span, segment->from.y, segment->to.y, low.y, high.y);
    span = clip_to_slab(span, segment->from.z, segment->to.z, low.z, high.z);
    return span.first <= span.last;
}
