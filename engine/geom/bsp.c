#include "geom/bsp.h"

#include <stdlib.h>

enum { SPLITTERS_TRIED = 24, CUT_COST = 8, STEPS_PER_FACE = 3, NONE = -1 };

// After this many steps, lists of more faces than this are split in half where possible.
enum { HALVING_STEPS = MESH_MAX_STEPS / 10, SMALL_LIST = 48 };

typedef struct FaceLink {
    Face face;
    struct FaceLink *next;
} FaceLink;

// Faces that are yet to become a subtree.
typedef struct FaceList {
    FaceLink *first, *last;
    int count;
    int parent;            // the node whose back subtree this is, or NONE
    struct FaceList *next; // in the stack of pending lists
} FaceList;

typedef struct BspBuilder {
    Mesh *mesh;
    Arena *arena;
    Arena scratch;
    FaceList *pending;
    BspNode *nodes;
    int node_count;
    int pieces;
} BspBuilder;

static void list_add(FaceList *list, FaceLink *link) {
    link->next = NULL;
    *(list->last ? &list->last->next : &list->first) = link;
    list->last = link;
    list->count++;
}

static void list_add_face(BspBuilder *builder, FaceList *list, Face face) {
    FaceLink *link = ARENA_NEW(&builder->scratch, FaceLink, 1);
    link->face = face;
    list_add(list, link);
}

static PlaneSide side_of(Mesh *mesh, const Face *face, Plane plane) {
    mesh->steps += STEPS_PER_FACE + face->corner_count;
    return plane_side(plane, mesh_tolerance(mesh), face->corners, face->corner_count);
}

typedef struct SplitCounts {
    int cut, larger_side; // numbers of faces
} SplitCounts;

static SplitCounts count_split(Mesh *mesh, const FaceList *list, Plane plane) {
    int counts[PLANE_STRADDLING + 1] = {0};
    for (const FaceLink *link = list->first; link; link = link->next) {
        counts[side_of(mesh, &link->face, plane)]++;
    }
    return (SplitCounts){counts[PLANE_STRADDLING], maxi(counts[PLANE_FRONT], counts[PLANE_BACK])};
}

static const FaceLink *choose_splitter(Mesh *mesh, const FaceList *list) {
    const FaceLink *best = list->first;
    float best_cost = INFINITY;
    int stride = 1 + list->count / SPLITTERS_TRIED;
    int index = 0;
    for (const FaceLink *splitter = list->first; splitter; splitter = splitter->next) {
        if (index++ % stride != 0) {
            continue;
        }
        SplitCounts split = count_split(mesh, list, splitter->face.plane);
        float cost = split.cut * CUT_COST + split.larger_side;
        if (cost < best_cost) {
            best_cost = cost;
            best = splitter;
        }
    }
    return best;
}

// In a convex solid no face's plane divides the other faces, so a finely tessellated one would lose
// one face per level. An axis plane through its centre gives a shallower tree.
static bool find_halving_plane(Mesh *mesh, const FaceList *list, Plane *best) {
    static const Vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Vec3 centre = {0};
    for (const FaceLink *link = list->first; link; link = link->next) {
        centre = vec_add_scaled(centre, link->face.corners[0], 1.0f / list->count);
    }
    int best_cost = list->count;
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        Plane plane = {AXES[i], vec_dot(AXES[i], centre)};
        SplitCounts split = count_split(mesh, list, plane);
        if (2 * split.cut + split.larger_side < best_cost) {
            best_cost = 2 * split.cut + split.larger_side;
            *best = plane;
        }
    }
    return best_cost < list->count * 9 / 10;
}

static Face part_in_front(BspBuilder *builder, Face face, Plane plane) {
    Polygon outline = face_outline(&face);
    polygon_clip(&outline, plane, mesh_tolerance(builder->mesh));
    face_set_outline(&face, builder->arena, &outline);
    return face;
}

static void push_pending(BspBuilder *builder, FaceList list) {
    list.next = builder->pending;
    builder->pending = ARENA_NEW(&builder->scratch, FaceList, 1);
    *builder->pending = list;
}

static void split_list(BspBuilder *builder, FaceList list) {
    Mesh *mesh = builder->mesh;
    Plane plane = {0};
    const FaceLink *splitter = NULL;
    if (mesh->steps < HALVING_STEPS || list.count <= SMALL_LIST ||
        !find_halving_plane(mesh, &list, &plane)) {
        splitter = choose_splitter(mesh, &list);
        plane = splitter->face.plane;
    }
    FaceList front = {.parent = NONE};
    FaceList back = {.parent = builder->node_count};
    for (FaceLink *link = list.first, *next; link; link = next) {
        next = link->next;
        PlaneSide side = side_of(mesh, &link->face, plane);
        if (side == PLANE_ON || link == splitter) {
            ARENA_PUSH(&builder->scratch, mesh->faces, mesh->face_count, link->face);
        } else if (side == PLANE_STRADDLING) {
            builder->pieces++;
            list_add_face(builder, &front, part_in_front(builder, link->face, plane));
            list_add_face(builder, &back, part_in_front(builder, link->face, plane_flipped(plane)));
        } else {
            list_add(side == PLANE_FRONT ? &front : &back, link);
        }
    }
    BspNode node = {plane, .front_from = mesh->face_count};
    ARENA_PUSH(&builder->scratch, builder->nodes, builder->node_count, node);
    push_pending(builder, back);
    push_pending(builder, front);
}

bool bsp_build(Mesh *mesh, Arena *arena, Error *error) {
    BspBuilder builder = {.mesh = mesh, .arena = arena, .pieces = mesh->uncut_face_count};
    FaceList all = {.parent = NONE};
    for (int i = 0; i < mesh->uncut_face_count; i++) {
        list_add_face(&builder, &all, mesh->uncut_faces[i]);
    }
    // An explicit stack, not recursion: a convex solid's tree is as deep as it has faces.
    push_pending(&builder, all);
    while (builder.pending && builder.pieces <= MESH_MAX_PIECES && mesh->steps <= MESH_MAX_STEPS) {
        FaceList list = *builder.pending;
        builder.pending = list.next;
        if (list.parent != NONE) {
            builder.nodes[list.parent].back_from = mesh->face_count;
            builder.nodes[list.parent].back = builder.node_count;
        }
        if (list.first) {
            split_list(&builder, list);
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

// Every corner of the mesh, sorted along SORT_AXIS so that each edge tests only a few.
typedef struct TJunctionCornerIndex {
    Vec3 *points;
    float *keys; // each point's position along SORT_AXIS
    int count;
    float tolerance;
    long *steps;
} TJunctionCornerIndex;

// Skewed, because many corners of a hull share an x, y or z coordinate.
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

static void drop_repeats(TJunctionCornerIndex *corners) {
    int kept = 1;
    for (int i = 1; i < corners->count; i++) {
        if (vec_distance(corners->points[i], corners->points[kept - 1]) > corners->tolerance / 4) {
            corners->points[kept++] = corners->points[i];
        }
    }
    corners->count = kept;
}

static int first_beyond(const TJunctionCornerIndex *corners, float key) {
    int low = 0;
    for (int span = corners->count; span > 1; span -= span / 2) {
        low += (corners->keys[low + span / 2 - 1] < key) * (span / 2); // branchless
    }
    return low + (corners->keys[low] < key);
}

// The corner nearest to `from` that lies on the edge and short of `to`, or NULL.
static const Vec3 *next_on_edge(const TJunctionCornerIndex *corners, Vec3 from, Vec3 to) {
    float from_key = vec_dot(from, SORT_AXIS);
    float to_key = vec_dot(to, SORT_AXIS);
    int first = first_beyond(corners, minf(from_key, to_key) - corners->tolerance);
    int end = first_beyond(corners, maxf(from_key, to_key) + corners->tolerance);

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

static void add_edge_corners(Face *face, const TJunctionCornerIndex *corners, Arena *arena) {
    Polygon fixed = {.count = 0};
    int spare = POLYGON_MAX_CORNERS - ROOM_FOR_CLIPPING - face->corner_count;
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 end = face->corners[(i + 1) % face->corner_count];
        const Vec3 *point = &face->corners[i];
        do {
            fixed.corners[fixed.count++] = *point;
            point = next_on_edge(corners, *point, end);
        } while (point && spare-- > 0);
    }
    if (fixed.count > face->corner_count) {
        face_set_outline(face, arena, &fixed);
    }
}

void mesh_fix_t_junctions(Mesh *mesh, Arena *arena) {
    Arena scratch = {0};
    TJunctionCornerIndex corners = {.tolerance = mesh_tolerance(mesh), .steps = &mesh->steps};
    for (int i = 0; i < mesh->face_count; i++) {
        for (int j = 0; j < mesh->faces[i].corner_count; j++) {
            ARENA_PUSH(&scratch, corners.points, corners.count, mesh->faces[i].corners[j]);
        }
    }
    if (corners.points) {
        qsort(corners.points, (size_t)corners.count, sizeof(Vec3), compare_points);
        drop_repeats(&corners);
        corners.keys = ARENA_NEW(&scratch, float, corners.count);
        for (int i = 0; i < corners.count; i++) {
            corners.keys[i] = vec_dot(corners.points[i], SORT_AXIS);
        }
        for (int i = 0; i < mesh->face_count && mesh->steps < MESH_MAX_STEPS; i++) {
            add_edge_corners(&mesh->faces[i], &corners, arena);
        }
    }
    arena_free(&scratch);
}
