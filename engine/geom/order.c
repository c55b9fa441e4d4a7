// Two balls that do not overlap are put in order exactly by their power: the square of the distance
// to the middle, less that of the radius. Where they do overlap, the largest mesh is the host: the
// rest are put in order without it, and then passed down its BSP tree, to be cut at its planes and
// take their turns among its faces.
#include "geom/order.h"

#include <stdlib.h>
#include <string.h>

static const float THICKNESS = 0.005f; // metres: a corner this near to a plane is on it

// Hosts within hosts. Only a heap of ships in one spot needs more, and is not worth the time.
enum { DEEPEST = 12 };

typedef struct Ball {
    Vec3 centre;
    float radius, power;
    int body;
    bool solid;
} Ball;

typedef struct Sorter {
    const Body *bodies;
    const Frustum *frustum;
    Arena *arena;
} Sorter;

bool frustum_meets(const Frustum *frustum, Vec3 centre, float radius) {
    for (int i = 0; i < COUNT_OF(frustum->sides); i++) {
        if (plane_height(frustum->sides[i], centre) < -radius) {
            return false;
        }
    }
    return true;
}

// The way down one host's tree.
typedef struct Walk {
    const Sorter *sorter;
    int host;
    const Mesh *mesh;
    Pose pose;
    Vec3 eye; // in the host's frame
    Sheets *result;
} Walk;

static void add_face(const Walk *walk, const Face *face) {
    Vec3 *corners = ARENA_NEW(walk->sorter->arena, Vec3, face->corner_count);
    for (int i = 0; i < face->corner_count; i++) {
        corners[i] = pose_to_world(walk->pose, face->corners[i]);
    }
    Sheet *sheet = ARENA_NEW(walk->sorter->arena, Sheet, 1);
    *sheet = (Sheet){corners, face->corner_count, walk->host, face, NULL};
    sheets_add(walk->result, sheet);
}

static Sheets cut_far_side(const Walk *walk, Sheets *guests, Plane plane, float eye_height) {
    if (!guests->first) {
        return *guests;
    }
    Plane seen = {basis_to_world(walk->pose.basis, plane.normal), -eye_height};
    return sheets_cut_behind(guests, eye_height > 0 ? seen : plane_flipped(seen), THICKNESS,
                             walk->sorter->arena);
}

static void walk_from(const BspNode *node, const Walk *walk, Sheets guests) {
    while (node && frustum_meets(walk->sorter->frustum, pose_to_world(walk->pose, node->centre),
                                 node->radius)) {
        float height = plane_height(node->plane, walk->eye);
        walk_from(height > 0 ? node->back : node->front, walk,
                  cut_far_side(walk, &guests, node->plane, height));
        for (int i = 0; i < node->face_count; i++) {
            const Face *face = &walk->mesh->faces[node->first_face + i];
            if (plane_height(face->plane, walk->eye) > 0) {
                add_face(walk, face);
            }
        }
        node = height > 0 ? node->front : node->back;
    }
    sheets_join(walk->result, guests);
}

static void add_line(const Sorter *sorter, int body, Sheets *result) {
    const Vec3 *ends = sorter->bodies[body].ends;
    Sheet *sheet = ARENA_NEW(sorter->arena, Sheet, 1);
    *sheet = (Sheet){ends, vec_distance(ends[0], ends[1]) > 0 ? 2 : 1, body, NULL, NULL};
    sheets_add(result, sheet);
}

static bool interlock(const Ball *a, const Ball *b) {
    Vec3 apart = vec_sub(a->centre, b->centre);
    float reach = a->radius + b->radius;
    return vec_dot(apart, apart) < reach * reach;
}

// How many, from the first, must be put in order together. Lines never need to be, among
// themselves.
static int tangle_length(const Ball *balls, int count, int last_solid) {
    int length = 1;
    for (int i = 0; i < length; i++) {
        for (int j = balls[i].solid ? count - 1 : last_solid; j >= length; j--) {
            if ((balls[i].solid || balls[j].solid) && interlock(&balls[i], &balls[j])) {
                length = j + 1;
            }
        }
    }
    return length;
}

static void order_balls(const Sorter *sorter, Ball *balls, int count, int depth, Sheets *result);

static void order_tangle(const Sorter *sorter, Ball *balls, int count, int depth, Sheets *result) {
    Ball *largest = NULL;
    for (Ball *ball = balls; ball < balls + count; ball++) {
        largest = ball->solid && (!largest || ball->radius > largest->radius) ? ball : largest;
    }
    if (!largest) {
        add_line(sorter, balls->body, result);
        return;
    }
    const Body *host = &sorter->bodies[largest->body];
    Walk walk = {
        sorter, largest->body, host->mesh, host->pose, pose_to_local(host->pose, vec3(0, 0, 0)),
        result};
    memmove(balls + 1, balls, sizeof *balls * (size_t)(largest - balls));
    Sheets guests = {0};
    order_balls(sorter, balls + 1, count - 1, depth + 1, &guests);
    walk_from(host->mesh->root, &walk, guests);
}

static void order_balls(const Sorter *sorter, Ball *balls, int count, int depth, Sheets *result) {
    int last_solid = count - 1;
    while (last_solid >= 0 && !balls[last_solid].solid) {
        last_solid--;
    }
    for (int first = 0, length; first < count; first += length) {
        length =
            depth < DEEPEST ? tangle_length(balls + first, count - first, last_solid - first) : 1;
        order_tangle(sorter, balls + first, length, depth, result);
    }
}

static int farther_first(const void *first, const void *second) {
    const Ball *a = first;
    const Ball *b = second;
    return a->power != b->power ? (a->power < b->power) - (a->power > b->power) : a->body - b->body;
}

static Ball ball_around(const Body *body, int index) {
    Ball ball = {.body = index, .solid = body->mesh != NULL};
    if (body->mesh) {
        ball.centre = pose_to_world(body->pose, body->mesh->root->centre);
        ball.radius = body->mesh->root->radius;
    } else {
        ball.centre = vec_lerp(body->ends[0], body->ends[1], 0.5f);
        ball.radius = vec_distance(body->ends[0], ball.centre);
    }
    ball.power = vec_dot(ball.centre, ball.centre) - ball.radius * ball.radius;
    return ball;
}

const Sheet *order_bodies(const Body *bodies, int count, const Frustum *frustum, Arena *arena) {
    Ball *balls = ARENA_NEW(arena, Ball, count);
    int seen = 0;
    for (int i = 0; i < count; i++) {
        balls[seen] = ball_around(&bodies[i], i);
        seen += frustum_meets(frustum, balls[seen].centre, balls[seen].radius + bodies[i].radius);
    }
    qsort(balls, (size_t)seen, sizeof *balls, farther_first);
    Sheets result = {0};
    order_balls(&(Sorter){bodies, frustum, arena}, balls, seen, 0, &result);
    return result.first;
}
