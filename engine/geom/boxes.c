#include "geom/boxes.h"

#include <string.h>

enum { LEAF_FACES = 4 };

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

static Box box_around(Arena *arena, Face *faces, int count) {
    Box box = {faces->corners[0], faces->corners[0], NULL, faces, count};
    for (const Face *face = faces; face < faces + count; face++) {
        for (int i = 0; i < face->corner_count; i++) {
            box.low = vec_min(box.low, face->corners[i]);
            box.high = vec_max(box.high, face->corners[i]);
        }
    }
    if (count > LEAF_FACES) {
        int lower = partition(faces, count);
        Box *halves = ARENA_NEW(arena, Box, 2);
        halves[0] = box_around(arena, faces, lower);
        halves[1] = box_around(arena, faces + lower, count - lower);
        box.halves = halves;
    }
    return box;
}

const Box *boxes_build(Arena *arena, const Face *faces, int count) {
    Face *copies = memcpy(ARENA_NEW(arena, Face, count), faces, sizeof *faces * (size_t)count);
    Box *root = ARENA_NEW(arena, Box, 1);
    *root = box_around(arena, copies, count);
    return root;
}

float box_distance(const Box *box, Vec3 point) {
    return vec_distance(point, vec_max(box->low, vec_min(box->high, point)));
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

bool box_is_crossed(const Box *box, Vec3 from, Vec3 to, float margin) {
    Span span = narrowed((Span){0, 1}, from.x, to.x, box->low.x - margin, box->high.x + margin);
    span = narrowed(span, from.y, to.y, box->low.y - margin, box->high.y + margin);
    span = narrowed(span, from.z, to.z, box->low.z - margin, box->high.z + margin);
    return span.first <= span.last;
}
