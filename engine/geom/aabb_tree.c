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
    Aabb centres = AABB_EMPTY;
    for (int i = 0; i < count; i++) {
        centres = aabb_including(centres, rough_centre(&faces[i]));
    }
    Vec3 axis = longest_axis(vec_sub(centres.high, centres.low));
    float cut = vec_dot(vec_lerp(centres.low, centres.high, 0.5f), axis);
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

static AabbNode build_node(Arena *arena, Face *faces, Aabb *face_bounds, int count) {
    AabbNode node = {faces_bounds(faces, count), NULL, faces, face_bounds, count};
    if (count <= LEAF_FACES) {
        for (int i = 0; i < count; i++) {
            Aabb tight = faces_bounds(&faces[i], 1);
            face_bounds[i] = (Aabb){vec_sub(tight.low, PADDING), vec_add(tight.high, PADDING)};
        }
        return node;
    }
    int lower = partition(faces, count);
    AabbNode *children = ARENA_NEW(arena, AabbNode, 2);
    children[0] = build_node(arena, faces, face_bounds, lower);
    children[1] = build_node(arena, faces + lower, face_bounds + lower, count - lower);
    node.children = children;
    return node;
}

const AabbNode *aabb_tree_build(Arena *arena, const Face *faces, int count) {
    Face *copies = ARENA_COPY(arena, faces, count);
    AabbNode *root = ARENA_NEW(arena, AabbNode, 1);
    *root = build_node(arena, copies, ARENA_NEW(arena, Aabb, count), count);
    return root;
}
