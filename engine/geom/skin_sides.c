#include "geom/skin_sides.h"

static const float GAP = 3;            // in units of the last decimal, between edges that meet
static const float PARALLEL = 0.9f;    // a cosine; rounding can swing a short edge a long way
static const float OFF_MIDDLE = 0.43f; // a share of an edge at which no other is likely to end

// Faces that are joined by their edges. Each face has one, which leads to the one that counts.
typedef struct Shell {
    struct Shell *joined_to;
    bool is_open;
    double volume; // times three
} Shell;

typedef struct Edge {
    Vec3 from, to, direction;
    Vec3 low, high; // of a box round it, with room for a gap
    Shell *shell;
} Edge;

static Shell *whole_of(Shell *shell) {
    while (shell->joined_to) {
        shell = shell->joined_to;
    }
    return shell;
}

static void join(Shell *one, Shell *other) {
    one = whole_of(one);
    other = whole_of(other);
    if (one != other) {
        other->joined_to = one;
        one->is_open |= other->is_open;
        one->volume += other->volume;
    }
}

static bool passes_through(const Edge *edge, Vec3 point, float gap) {
    return point.x >= edge->low.x && point.x <= edge->high.x && point.y >= edge->low.y &&
           point.y <= edge->high.y && point.z >= edge->low.z && point.z <= edge->high.z &&
           vec_distance(point, vec_nearest_on_segment(edge->from, edge->to, point)) <= gap;
}

// In a closed shell, as many edges run each way along any seam. They need not share their ends.
static void follow_seam(const Edge *edge, const Edge *edges, int count, float gap) {
    Vec3 point = vec_lerp(edge->from, edge->to, OFF_MIDDLE);
    int balance = 0;
    for (const Edge *other = edges; other < edges + count; other++) {
        float cosine =
            passes_through(other, point, gap) ? vec_dot(edge->direction, other->direction) : 0;
        if (fabsf(cosine) > PARALLEL) {
            balance += cosine > 0 ? 1 : -1;
            join(edge->shell, other->shell);
        }
    }
    whole_of(edge->shell)->is_open |= balance != 0;
}

void skin_find_two_sided(Skin *skin) {
    Arena scratch = {0};
    Shell *shells = ARENA_NEW(&scratch, Shell, skin->face_count);
    Edge *edges = NULL;
    int count = 0;
    float gap = GAP * powf(10, -skin->decimals);
    Vec3 room = {gap, gap, gap};
    for (int face = 0; face < skin->face_count; face++) {
        Polygon outline = skin_outline(skin, &skin->faces[face]);
        shells[face].volume = vec_dot(polygon_area_normal(&outline), outline.corners[0]);
        for (int i = 0; i < outline.count; i++) {
            Edge edge = {outline.corners[i], outline.corners[(i + 1) % outline.count],
                         .shell = &shells[face]};
            edge.direction = vec_direction(edge.from, edge.to);
            edge.low = vec_sub(vec_min(edge.from, edge.to), room);
            edge.high = vec_add(vec_max(edge.from, edge.to), room);
            ARENA_PUSH(&scratch, edges, count, edge);
        }
    }
    for (int i = 0; i < count; i++) {
        follow_seam(&edges[i], edges, count, gap);
    }
    for (int face = 0; face < skin->face_count; face++) {
        const Shell *whole = whole_of(&shells[face]);
        skin->faces[face].two_sided = whole->is_open || whole->volume < 0;
    }
    arena_free(&scratch);
}
