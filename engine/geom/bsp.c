#include "geom/bsp.h"

#include <stdlib.h>

enum { SPLITTERS_TRIED = 24, COST_OF_A_CUT = 8, STEPS_A_FACE = 3, NONE = -1 };

// After this many steps, piles of more faces than this are halved where they can be.
enum { PATIENCE = MESH_MAX_STEPS / 10, SMALL_PILE = 48 };

typedef struct Link {
    Face face;
    struct Link *next;
} Link;

// Faces that are yet to become a subtree.
typedef struct Pile {
    Link *first, *last;
    int count;
    int parent;        // the node that they are behind, or NONE
    struct Pile *next; // of those that are waiting
} Pile;

typedef struct Builder {
    Mesh *mesh;
    Arena *arena;
    Arena scratch;
    Pile *waiting;
    BspNode *nodes;
    int node_count;
    int pieces;
} Builder;

static void pile_add(Pile *pile, Link *link) {
    link->next = NULL;
    *(pile->last ? &pile->last->next : &pile->first) = link;
    pile->last = link;
    pile->count++;
}

static void pile_add_face(Builder *builder, Pile *pile, Face face) {
    Link *link = ARENA_NEW(&builder->scratch, Link, 1);
    link->face = face;
    pile_add(pile, link);
}

static PlaneSide position_of(Mesh *mesh, const Face *face, Plane plane) {
    mesh->steps += STEPS_A_FACE + face->corner_count;
    return plane_side(plane, mesh_tolerance(mesh), face->corners, face->corner_count);
}

typedef struct Tally {
    int cut, fuller_side; // faces
} Tally;

static Tally tally_of(Mesh *mesh, const Pile *pile, Plane plane) {
    int counts[PLANE_STRADDLING + 1] = {0};
    for (const Link *link = pile->first; link; link = link->next) {
        counts[position_of(mesh, &link->face, plane)]++;
    }
    return (Tally){counts[PLANE_STRADDLING], maxi(counts[PLANE_FRONT], counts[PLANE_BACK])};
}

static const Link *choose_splitter(Mesh *mesh, const Pile *pile) {
    const Link *best = pile->first;
    float best_cost = INFINITY;
    int stride = 1 + pile->count / SPLITTERS_TRIED;
    int index = 0;
    for (const Link *splitter = pile->first; splitter; splitter = splitter->next) {
        if (index++ % stride != 0) {
            continue;
        }
        Tally tally = tally_of(mesh, pile, splitter->face.plane);
        float cost = tally.cut * COST_OF_A_CUT + tally.fuller_side;
        if (cost < best_cost) {
            best_cost = cost;
            best = splitter;
        }
    }
    return best;
}

// No face's plane divides a round solid, so a finely made one would take its faces off one at a
// time. A plane through its middle does better.
static bool find_halving_plane(Mesh *mesh, const Pile *pile, Plane *best) {
    static const Vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Vec3 middle = {0};
    for (const Link *link = pile->first; link; link = link->next) {
        middle = vec_add_scaled(middle, link->face.corners[0], 1.0f / pile->count);
    }
    int least = pile->count;
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        Plane plane = {AXES[i], vec_dot(AXES[i], middle)};
        Tally tally = tally_of(mesh, pile, plane);
        if (2 * tally.cut + tally.fuller_side < least) {
            least = 2 * tally.cut + tally.fuller_side;
            *best = plane;
        }
    }
    return least < pile->count * 9 / 10;
}

static Face part_in_front(Builder *builder, Face face, Plane plane) {
    Polygon outline = face_outline(&face);
    polygon_clip(&outline, plane, mesh_tolerance(builder->mesh));
    face_set_outline(&face, builder->arena, &outline);
    return face;
}

static void put_off(Builder *builder, Pile pile) {
    pile.next = builder->waiting;
    builder->waiting = ARENA_NEW(&builder->scratch, Pile, 1);
    *builder->waiting = pile;
}

static void divide(Builder *builder, Pile pile) {
    Mesh *mesh = builder->mesh;
    Plane plane = {0};
    const Link *splitter = NULL;
    if (mesh->steps < PATIENCE || pile.count <= SMALL_PILE ||
        !find_halving_plane(mesh, &pile, &plane)) {
        splitter = choose_splitter(mesh, &pile);
        plane = splitter->face.plane;
    }
    Pile front = {.parent = NONE};
    Pile back = {.parent = builder->node_count};
    for (Link *link = pile.first, *next; link; link = next) {
        next = link->next;
        PlaneSide position = position_of(mesh, &link->face, plane);
        if (position == PLANE_ON || link == splitter) {
            ARENA_PUSH(&builder->scratch, mesh->faces, mesh->face_count, link->face);
        } else if (position == PLANE_STRADDLING) {
            builder->pieces++;
            pile_add_face(builder, &front, part_in_front(builder, link->face, plane));
            pile_add_face(builder, &back, part_in_front(builder, link->face, plane_flipped(plane)));
        } else {
            pile_add(position == PLANE_FRONT ? &front : &back, link);
        }
    }
    BspNode node = {plane, .front_from = mesh->face_count};
    ARENA_PUSH(&builder->scratch, builder->nodes, builder->node_count, node);
    put_off(builder, back);
    put_off(builder, front);
}

bool bsp_build(Mesh *mesh, Arena *arena, const Face *faces, int count, Error *error) {
    Builder builder = {.mesh = mesh, .arena = arena, .pieces = count};
    Pile all = {.parent = NONE};
    for (int i = 0; i < count; i++) {
        pile_add_face(&builder, &all, faces[i]);
    }
    // A list, not recursion: a convex solid's tree is as deep as it has faces.
    put_off(&builder, all);
    while (builder.waiting && builder.pieces <= MESH_MAX_PIECES && mesh->steps <= MESH_MAX_STEPS) {
        Pile pile = *builder.waiting;
        builder.waiting = pile.next;
        if (pile.parent != NONE) {
            builder.nodes[pile.parent].back_from = mesh->face_count;
            builder.nodes[pile.parent].back = builder.node_count;
        }
        if (pile.first) {
            divide(&builder, pile);
        }
    }
    mesh->faces = ARENA_COPY(arena, mesh->faces, mesh->face_count);
    mesh->nodes = ARENA_COPY(arena, builder.nodes, builder.node_count);
    arena_free(&builder.scratch);
    if (builder.pieces > MESH_MAX_PIECES) {
        return error_set(
            error, "its faces cut each other into more than %d pieces; let fewer of them cross",
            MESH_MAX_PIECES);
    }
    return mesh->steps <= MESH_MAX_STEPS ||
           error_set(
               error,
               "its faces take too long to put in order; use fewer, or let fewer of them cross");
}

enum { ROOM_FOR_CLIPPING = 8 };

// Every corner of the mesh, sorted along SORT_AXIS so that an edge need only try a few.
typedef struct Corners {
    Vec3 *points;
    float *levels; // along it
    int count;
    float tolerance;
    long *steps;
} Corners;

// Skewed, because hulls have many corners level with each other on every straight axis.
static const Vec3 SORT_AXIS = {0.48f, 0.36f, 0.8f};

static int compare_points(const void *first, const void *second) {
    const Vec3 *a = first;
    const Vec3 *b = second;
    // Ties are broken so that the order does not depend on the C library's qsort.
    const float differences[] = {vec_dot(*a, SORT_AXIS) - vec_dot(*b, SORT_AXIS), a->x - b->x,
                                 a->y - b->y, a->z - b->z};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static void drop_repeats(Corners *corners) {
    int kept = 1;
    for (int i = 1; i < corners->count; i++) {
        if (vec_distance(corners->points[i], corners->points[kept - 1]) > corners->tolerance / 4) {
            corners->points[kept++] = corners->points[i];
        }
    }
    corners->count = kept;
}

static int first_beyond(const Corners *corners, float level) {
    int low = 0;
    for (int span = corners->count; span > 1; span -= span / 2) {
        low +=
            (corners->levels[low + span / 2 - 1] < level) * (span / 2); // with no branch to guess
    }
    return low + (corners->levels[low] < level);
}

// The corner nearest to `from` that lies on the edge and short of `to`, or NULL.
static const Vec3 *next_on_edge(const Corners *corners, Vec3 from, Vec3 to) {
    float from_level = vec_dot(from, SORT_AXIS);
    float to_level = vec_dot(to, SORT_AXIS);
    int first = first_beyond(corners, minf(from_level, to_level) - corners->tolerance);
    int end = first_beyond(corners, maxf(from_level, to_level) + corners->tolerance);

    *corners->steps += end - first;
    Vec3 direction = vec_direction(from, to);
    float tolerance = corners->tolerance;
    float nearest = vec_distance(from, to) - tolerance;
    const Vec3 *found = NULL;
    for (int i = first; i < end; i++) {
        Vec3 offset = vec_sub(corners->points[i], from);
        float along = vec_dot(offset, direction);
        Vec3 aside = vec_add_scaled(offset, direction, -along);
        if (vec_dot(aside, aside) < tolerance * tolerance && along > tolerance && along < nearest) {
            nearest = along;
            found = &corners->points[i];
        }
    }
    return found;
}

static void weld_face(Face *face, const Corners *corners, Arena *arena) {
    Polygon welded = {.count = 0};
    int spare = POLYGON_MAX_CORNERS - ROOM_FOR_CLIPPING - face->corner_count;
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 end = face->corners[(i + 1) % face->corner_count];
        const Vec3 *point = &face->corners[i];
        do {
            welded.corners[welded.count++] = *point;
            point = next_on_edge(corners, *point, end);
        } while (point && spare-- > 0);
    }
    if (welded.count > face->corner_count) {
        face_set_outline(face, arena, &welded);
    }
}

void mesh_fix_t_junctions(Mesh *mesh, Arena *arena) {
    Arena scratch = {0};
    Corners corners = {.tolerance = mesh_tolerance(mesh), .steps = &mesh->steps};
    for (int i = 0; i < mesh->face_count; i++) {
        for (int j = 0; j < mesh->faces[i].corner_count; j++) {
            ARENA_PUSH(&scratch, corners.points, corners.count, mesh->faces[i].corners[j]);
        }
    }
    if (corners.points) {
        qsort(corners.points, (size_t)corners.count, sizeof(Vec3), compare_points);
        drop_repeats(&corners);
        corners.levels = ARENA_NEW(&scratch, float, corners.count);
        for (int i = 0; i < corners.count; i++) {
            corners.levels[i] = vec_dot(corners.points[i], SORT_AXIS);
        }
        for (int i = 0; i < mesh->face_count && mesh->steps < MESH_MAX_STEPS; i++) {
            weld_face(&mesh->faces[i], &corners, arena);
        }
    }
    arena_free(&scratch);
}
