#include "geom/aabb_tree.h"

enum { LEAF_FACES = 4 };
static const Vec3 SLACK = {AABB_PADDING, AABB_PADDING, AABB_PADDING};

static Vec3 middle_of(const Face *face) {
    return vec_lerp(face->corners[0], face->corners[face->corner_count / 2], 0.5f);
}

static Vec3 longest_axis(Vec3 size) {
    float longest = maxf(size.x, maxf(size.y, size.z));
    return size.x == longest ? vec3(1, 0, 0) : size.y == longest ? vec3(0, 1, 0) : vec3(0, 0, 1);
}

// Moves the faces in the lower half of the space that they fill to the front, and counts them.
static int partition(Face *faces, int count) {
    Vec3 low = middle_of(faces);
    Vec3 high = low;
    for (int i = 1; i < count; i++) {
        low = vec_min(low, middle_of(&faces[i]));
        high = vec_max(high, middle_of(&faces[i]));
    }
    Vec3 axis = longest_axis(vec_sub(high, low));
    float cut = vec_dot(vec_lerp(low, high, 0.5f), axis);
    int lower = 0;
    for (int i = 0; i < count; i++) {
        if (vec_dot(middle_of(&faces[i]), axis) < cut) {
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

static AabbNode box_around(Arena *arena, Face *faces, Aabb *face_bounds, int count) {
    AabbNode box = {bounds_of(faces, count), NULL, faces, face_bounds, count};
    if (count <= LEAF_FACES) {
        for (int i = 0; i < count; i++) {
            Aabb tight = bounds_of(&faces[i], 1);
            face_bounds[i] = (Aabb){vec_sub(tight.low, SLACK), vec_add(tight.high, SLACK)};
        }
        return box;
    }
    int lower = partition(faces, count);
    AabbNode *children = ARENA_NEW(arena, AabbNode, 2);
    children[0] = box_around(arena, faces, face_bounds, lower);
    children[1] = box_around(arena, faces + lower, face_bounds + lower, count - lower);
    box.children = children;
    return box;
}

const AabbNode *aabb_tree_build(Arena *arena, const Face *faces, int count) {
    Face *copies = ARENA_COPY(arena, faces, count);
    AabbNode *root = ARENA_NEW(arena, AabbNode, 1);
    *root = box_around(arena, copies, ARENA_NEW(arena, Aabb, count), count);
    return root;
}

typedef struct Span {
    float first, last;
} Span;

// Narrows a span of the segment to the part that lies between two bounds on one axis.
static Span narrowed(Span span, float from, float to, float low, float high) {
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
    Span span = narrowed((Span){0, 1}, segment->from.x, segment->to.x, low.x, high.x);
    span = narrowed(span, segment->from.y, segment->to.y, low.y, high.y);
    span = narrowed(span, segment->from.z, segment->to.z, low.z, high.z);
    return span.first <= span.last;
}
