#include "geom/bsp.h"

enum { SPLITTERS_TRIED = 24, COST_OF_A_CUT = 8 };

typedef struct Link {
    Face face;
    struct Link *next;
} Link;

// Faces that are yet to become the subtree at *subtree.
typedef struct Pile {
    Link *first, *last;
    int count;
    const BspNode **subtree;
} Pile;

typedef struct Builder {
    Mesh *mesh;
    Arena *arena;
    Arena scratch;
    Pile *piles;
    int pile_count;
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

static Position position_of(const Face *face, Plane plane, float thickness) {
    return plane_position(plane, thickness, face->corners, face->corner_count);
}

static const Link *choose_splitter(const Pile *pile, float thickness) {
    const Link *best = pile->first;
    float best_cost = INFINITY;
    int stride = 1 + pile->count / SPLITTERS_TRIED;
    int index = 0;
    for (const Link *splitter = pile->first; splitter; splitter = splitter->next) {
        if (index++ % stride != 0) {
            continue;
        }
        int tally[ACROSS + 1] = {0};
        for (const Link *link = pile->first; link; link = link->next) {
            tally[position_of(&link->face, splitter->face.plane, thickness)]++;
        }
        float cost = tally[ACROSS] * COST_OF_A_CUT + maxi(tally[IN_FRONT], tally[BEHIND]);
        if (cost < best_cost) {
            best_cost = cost;
            best = splitter;
        }
    }
    return best;
}

static Face part_in_front(Builder *builder, Face face, Plane plane) {
    Polygon outline = face_outline(&face);
    polygon_clip(&outline, plane, mesh_tolerance(builder->mesh));
    face_set_outline(&face, builder->arena, &outline);
    return face;
}

static void enclose(BspNode *node, const Pile *pile) {
    Vec3 low = {INFINITY, INFINITY, INFINITY};
    Vec3 high = vec_scale(low, -1);
    for (const Link *link = pile->first; link; link = link->next) {
        for (int i = 0; i < link->face.corner_count; i++) {
            low = vec_min(low, link->face.corners[i]);
            high = vec_max(high, link->face.corners[i]);
        }
    }
    node->centre = vec_lerp(low, high, 0.5f);
    node->radius = vec_distance(low, node->centre);
}

static void divide(Builder *builder, Pile pile) {
    Mesh *mesh = builder->mesh;
    const Link *splitter = choose_splitter(&pile, mesh_tolerance(mesh));
    BspNode *node = ARENA_NEW(builder->arena, BspNode, 1);
    *node = (BspNode){.plane = splitter->face.plane, .first_face = mesh->face_count};
    enclose(node, &pile);
    *pile.subtree = node;

    Pile front = {.subtree = &node->front};
    Pile back = {.subtree = &node->back};
    for (Link *link = pile.first, *next; link; link = next) {
        next = link->next;
        Position position = position_of(&link->face, node->plane, mesh_tolerance(mesh));
        if (position == IN_PLANE || link == splitter) {
            ARENA_PUSH(builder->arena, mesh->faces, mesh->face_count, link->face);
            node->face_count++;
        } else if (position == ACROSS) {
            builder->pieces++;
            pile_add_face(builder, &front, part_in_front(builder, link->face, node->plane));
            pile_add_face(builder, &back,
                          part_in_front(builder, link->face, plane_flipped(node->plane)));
        } else {
            pile_add(position == IN_FRONT ? &front : &back, link);
        }
    }
    ARENA_PUSH(&builder->scratch, builder->piles, builder->pile_count, front);
    ARENA_PUSH(&builder->scratch, builder->piles, builder->pile_count, back);
}

bool bsp_build(Mesh *mesh, Arena *arena, const Face *faces, int count) {
    Builder builder = {.mesh = mesh, .arena = arena, .pieces = count};
    Pile all = {.subtree = &mesh->root};
    for (int i = 0; i < count; i++) {
        pile_add_face(&builder, &all, faces[i]);
    }
    // A queue, not recursion: a convex solid's tree is as deep as it has faces.
    ARENA_PUSH(&builder.scratch, builder.piles, builder.pile_count, all);
    for (int i = 0; i < builder.pile_count && builder.pieces <= MESH_MOST_PIECES; i++) {
        if (builder.piles[i].first) {
            divide(&builder, builder.piles[i]);
        }
    }
    arena_free(&builder.scratch);
    return builder.pieces <= MESH_MOST_PIECES;
}
