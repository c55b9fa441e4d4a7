// Two balls that do not overlap are put in order exactly by their power: the square of the distance
// to the middle, less that of the radius. Where they do overlap, the largest mesh is the host: the
// rest are put in order without it, and then passed down its BSP tree, to be cut at its planes and
// take their turns among its faces.
#include "geom/depth_sort.h"

#include <stdlib.h>
#include <string.h>

static const float THICKNESS = 0.005f; // metres: a corner this near to a plane is on it

// Hosts within hosts. Only a heap of ships in one spot needs more, and is not worth the time.
enum { DEEPEST = 12 };

// A body, as the ball round it.
typedef struct Orb {
    Vec3 centre;
    float radius, power;
    int object;
    bool solid;
} Orb;

typedef struct Sorter {
    const SortObject *objects;
    Arena *arena;
} Sorter;

typedef struct PrimitiveList {
    Primitive *first, *last;
} PrimitiveList;

static void primitive_list_join(PrimitiveList *list, PrimitiveList more) {
    if (more.first) {
        *(list->last ? &list->last->next : &list->first) = more.first;
        list->last = more.last;
    }
}

static void primitive_list_add(PrimitiveList *list, Primitive *primitive) {
    primitive->next = NULL;
    primitive_list_join(list, (PrimitiveList){primitive, primitive});
}

// The way down one host's tree.
typedef struct Walk {
    const SortObject *host;
    Vec3 eye; // in the host's frame
    Arena *arena;
    PrimitiveList result;
} Walk;

void primitive_outline(Polygon *outline, const Primitive *primitive) {
    if (primitive->corners) {
        outline->count = primitive->corner_count;
        memcpy(outline->corners, primitive->corners, sizeof(Vec3) * (size_t)outline->count);
        return;
    }
    Pose pose = primitive->object->pose;
    outline->count = primitive->face->corner_count;
    for (int i = 0; i < outline->count; i++) {
        outline->corners[i] = pose_to_world(pose, primitive->face->corners[i]);
    }
}

static Primitive *part_in_front(const Primitive *primitive, Plane plane, float thickness,
                                Arena *arena) {
    Polygon outline;
    primitive_outline(&outline, primitive);
    polygon_clip(&outline, plane, thickness);
    Primitive *part = ARENA_NEW(arena, Primitive, 1);
    *part = *primitive;
    // A line goes out and back, so it has met the plane twice at the same point.
    part->corner_count = primitive->face ? outline.count : 2;
    part->corners = ARENA_COPY(arena, outline.corners, part->corner_count);
    part->sphere = bounding_sphere(part->corners, part->corner_count);
    return part;
}

static PlaneSide position_of(const Primitive *primitive, Plane plane, float thickness) {
    if (primitive->corners) {
        return plane_side(plane, thickness, primitive->corners, primitive->corner_count);
    }
    Pose pose = primitive->object->pose;
    Plane local = {basis_to_local(pose.basis, plane.normal), -plane_distance(plane, pose.position)};
    return plane_side(local, thickness, primitive->face->corners, primitive->face->corner_count);
}

// Which way a sheet goes is a coin toss, so it picks its list by index, with no branch.
static PrimitiveList primitive_list_split(PrimitiveList *list, Plane plane, float thickness,
                                   Arena *arena) {
    Primitive heads[2];
    heads[0].next = heads[1].next = NULL;
    Primitive *tails[] = {&heads[0], &heads[1]};
    for (Primitive *primitive = list->first, *next; primitive; primitive = next) {
        next = primitive->next;
        float height = plane_distance(plane, primitive->sphere.centre);
        bool behind = height < 0;
        if (fabsf(height) <= primitive->sphere.radius + thickness) {
            PlaneSide position = position_of(primitive, plane, thickness);
            behind = position & PLANE_BACK;
            if (position == PLANE_STRADDLING) {
                tails[0]->next = part_in_front(primitive, plane, thickness, arena);
                tails[0] = tails[0]->next;
                primitive = part_in_front(primitive, plane_flipped(plane), thickness, arena);
            }
        }
        tails[behind]->next = primitive;
        tails[behind] = primitive;
    }
    PrimitiveList sides[2];
    for (int i = 0; i < 2; i++) {
        tails[i]->next = NULL;
        sides[i] = (PrimitiveList){heads[i].next, heads[i].next ? tails[i] : NULL};
    }
    *list = sides[0];
    return sides[1];
}

// A subtree, and the range of the host's showing faces that is in it.
typedef struct Branch {
    const BspNode *node;
    int from, to;
} Branch;

static void add_faces(Walk *walk, int from, int to) {
    for (int i = from; i < to; i++) {
        primitive_list_add(&walk->result, walk->host->faces[i]);
    }
}

static PrimitiveList cut_far_side(const Walk *walk, PrimitiveList *guests, Plane plane,
                                  float eye_height) {
    Plane seen = {basis_to_world(walk->host->pose.basis, plane.normal), -eye_height};
    return primitive_list_split(guests, eye_height > 0 ? seen : plane_flipped(seen), THICKNESS,
                                walk->arena);
}

static void walk_from(Branch branch, Walk *walk, PrimitiveList guests) {
    while (branch.to - branch.from > (guests.first ? 0 : 1)) {
        const BspNode *node = branch.node;
        int front_from = walk->host->visible_before[node->front_from];
        int back_from = walk->host->visible_before[node->back_from];
        Branch sides[] = {{node + 1, front_from, back_from},
                          {walk->host->mesh->nodes + node->back, back_from, branch.to}};
        // A plane with all that shows on one side of it need not part the guests.
        if (back_from == branch.from || (front_from == branch.from && back_from == branch.to)) {
            branch = sides[back_from == branch.from];
            continue;
        }
        float height = plane_distance(node->plane, walk->eye);
        walk_from(sides[height > 0], walk,
                  guests.first ? cut_far_side(walk, &guests, node->plane, height) : guests);
        add_faces(walk, branch.from, front_from);
        branch = sides[height <= 0];
    }
    add_faces(walk, branch.from, branch.to);
    primitive_list_join(&walk->result, guests);
}

static void add_line(const SortObject *object, Arena *arena, PrimitiveList *result) {
    Primitive *primitive = ARENA_NEW(arena, Primitive, 1);
    *primitive =
        (Primitive){bounding_sphere(object->ends, 2), .object = object, .corners = object->ends,
                    .corner_count = vec_equal(object->ends[0], object->ends[1]) ? 1 : 2};
    primitive_list_add(result, primitive);
}

static bool interlock(const Orb *a, const Orb *b) {
    Vec3 apart = vec_sub(a->centre, b->centre);
    float reach = a->radius + b->radius;
    return vec_dot(apart, apart) < reach * reach;
}

// How many, from the first, must be put in order together. Lines never need to be, among
// themselves.
static int tangle_length(const Orb *orbs, int count, int last_solid) {
    int length = 1;
    for (int i = 0; i < length; i++) {
        for (int j = orbs[i].solid ? count - 1 : last_solid; j >= length; j--) {
            if ((orbs[i].solid || orbs[j].solid) && interlock(&orbs[i], &orbs[j])) {
                length = j + 1;
            }
        }
    }
    return length;
}

static void order_orbs(const Sorter *sorter, Orb *orbs, int count, int depth,
                       PrimitiveList *result);

static void order_tangle(const Sorter *sorter, Orb *orbs, int count, int depth,
                         PrimitiveList *result) {
    Orb *largest = NULL;
    for (Orb *orb = orbs; orb < orbs + count; orb++) {
        largest = orb->solid && (!largest || orb->radius > largest->radius) ? orb : largest;
    }
    if (!largest) {
        add_line(&sorter->objects[orbs->object], sorter->arena, result);
        return;
    }
    const SortObject *host = &sorter->objects[largest->object];
    memmove(orbs + 1, orbs, sizeof *orbs * (size_t)(largest - orbs));
    PrimitiveList guests = {0};
    order_orbs(sorter, orbs + 1, count - 1, depth + 1, &guests);
    Walk walk = {host, pose_to_local(host->pose, vec3(0, 0, 0)), sorter->arena, *result};
    walk_from((Branch){host->mesh->nodes, 0, host->visible_before[host->mesh->face_count]}, &walk,
              guests);
    *result = walk.result;
}

static void order_orbs(const Sorter *sorter, Orb *orbs, int count, int depth,
                       PrimitiveList *result) {
    int last_solid = count - 1;
    while (last_solid >= 0 && !orbs[last_solid].solid) {
        last_solid--;
    }
    for (int first = 0, length; first < count; first += length) {
        length =
            depth < DEEPEST ? tangle_length(orbs + first, count - first, last_solid - first) : 1;
        order_tangle(sorter, orbs + first, length, depth, result);
    }
}

static int farther_first(const void *first, const void *second) {
    const Orb *a = first;
    const Orb *b = second;
    return a->power != b->power ? (a->power < b->power) - (a->power > b->power)
                                : a->object - b->object;
}

static Orb orb_around(const SortObject *object, int index) {
    Sphere sphere = object->mesh ? mesh_bounding_sphere(object->mesh, object->pose)
                                 : bounding_sphere(object->ends, 2);
    float power = vec_dot(sphere.centre, sphere.centre) - sphere.radius * sphere.radius;
    return (Orb){sphere.centre, sphere.radius, power, index, object->mesh != NULL};
}

const Primitive *depth_sort(const SortObject *objects, int count, Arena *arena) {
    Orb *orbs = ARENA_NEW(arena, Orb, count);
    for (int i = 0; i < count; i++) {
        orbs[i] = orb_around(&objects[i], i);
    }
    qsort(orbs, (size_t)count, sizeof *orbs, farther_first);
    PrimitiveList result = {0};
    order_orbs(&(Sorter){objects, arena}, orbs, count, 0, &result);
    return result.first;
}
