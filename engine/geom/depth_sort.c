// Spheres that do not overlap are sorted exactly by their power: the squared distance to the centre
// minus the squared radius. In a cluster of overlapping spheres, the largest mesh is the "host" and
// the other objects are its "guests". The guests are sorted first. They are then passed down the
// host's BSP tree, which cuts them at its planes and interleaves them with its faces.
#include "geom/depth_sort.h"

#include <stdlib.h>
#include <string.h>

static const float THICKNESS = 0.005f; // metres: a corner this near a plane is on it

// The limit on nested hosts. Only a heap of ships in one spot needs more, and that is too slow.
enum { MAX_DEPTH = 12 };

// An object's bounding sphere.
typedef struct ObjectBounds {
    const SortObject *object;
    Vec3 centre;
    float radius, power;
    bool is_mesh;
} ObjectBounds;

typedef struct DepthSortList {
    DepthSortPrimitive *first, *last;
} DepthSortList;

static void primitive_list_join(DepthSortList *list, DepthSortList more) {
    if (more.first) {
        *(list->last ? &list->last->next : &list->first) = more.first;
        list->last = more.last;
    }
}

static void primitive_list_add(DepthSortList *list, DepthSortPrimitive *primitive) {
    primitive->next = NULL;
    primitive_list_join(list, (DepthSortList){primitive, primitive});
}

void primitive_outline(Polygon *outline, const DepthSortPrimitive *primitive) {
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

static DepthSortPrimitive *part_in_front(const DepthSortPrimitive *primitive, Plane plane,
                                         float thickness, Arena *arena) {
    Polygon outline;
    primitive_outline(&outline, primitive);
    polygon_clip(&outline, plane, thickness);
    DepthSortPrimitive *part = ARENA_NEW(arena, DepthSortPrimitive, 1);
    *part = *primitive;
    // A line is clipped as a two-corner polygon, which crosses the plane twice at the same point.
    part->corner_count = primitive->face ? outline.count : 2;
    part->corners = ARENA_COPY(arena, outline.corners, part->corner_count);
    part->sphere = bounding_sphere(part->corners, part->corner_count);
    return part;
}

static PlaneSide side_of(const DepthSortPrimitive *primitive, Plane plane, float thickness) {
    if (primitive->corners) {
        return plane_side(plane, thickness, primitive->corners, primitive->corner_count);
    }
    Pose pose = primitive->object->pose;
    Plane local = {basis_to_local(pose.basis, plane.normal), -plane_distance(plane, pose.position)};
    return plane_side(local, thickness, primitive->face->corners, primitive->face->corner_count);
}

// Removes and returns what is more than `thickness` behind the plane, keeping the order. The side
// is unpredictable, so the destination list is chosen by index and not by a branch.
// Inlining would enlarge the stack frame of `traverse`, which can recurse thousands deep.
__attribute__((noinline)) static DepthSortList
primitive_list_split(DepthSortList *list, Plane plane, float thickness, Arena *arena) {
    DepthSortPrimitive heads[2];
    heads[0].next = heads[1].next = NULL;
    DepthSortPrimitive *tails[] = {&heads[0], &heads[1]};
    for (DepthSortPrimitive *primitive = list->first, *next; primitive; primitive = next) {
        next = primitive->next;
        float distance = plane_distance(plane, primitive->sphere.centre);
        bool behind = distance < 0;
        if (fabsf(distance) <= primitive->sphere.radius + thickness) {
            PlaneSide side = side_of(primitive, plane, thickness);
            behind = side & PLANE_BACK;
            if (side == PLANE_STRADDLING) {
                tails[0]->next = part_in_front(primitive, plane, thickness, arena);
                tails[0] = tails[0]->next;
                primitive = part_in_front(primitive, plane_flipped(plane), thickness, arena);
            }
        }
        tails[behind]->next = primitive;
        tails[behind] = primitive;
    }
    DepthSortList sides[2];
    for (int i = 0; i < 2; i++) {
        tails[i]->next = NULL;
        sides[i] = (DepthSortList){heads[i].next, heads[i].next ? tails[i] : NULL};
    }
    *list = sides[0];
    return sides[1];
}

// The state of one traversal of a host's BSP tree.
typedef struct BspTraversal {
    const SortObject *host;
    Vec3 eye; // in the host's frame
    Arena *arena;
    DepthSortList result;
} BspTraversal;

// A BSP node, and the range of the host's visible faces that lie under it.
typedef struct Subtree {
    const BspNode *node;
    int from, to;
} Subtree;

static void add_faces(BspTraversal *traversal, int from, int to) {
    for (int i = from; i < to; i++) {
        primitive_list_add(&traversal->result, traversal->host->faces[i]);
    }
}

static DepthSortList cut_far_side(const BspTraversal *traversal, DepthSortList *guests, Plane plane,
                                  float eye_distance) {
    Plane in_view = {basis_to_world(traversal->host->pose.basis, plane.normal), -eye_distance};
    return primitive_list_split(guests, eye_distance > 0 ? in_view : plane_flipped(in_view),
                                THICKNESS, traversal->arena);
}

static void traverse(Subtree subtree, BspTraversal *traversal, DepthSortList guests) {
    while (subtree.to - subtree.from > (guests.first ? 0 : 1)) {
        const BspNode *node = subtree.node;
        int front_from = traversal->host->visible_before[node->front_from];
        int back_from = traversal->host->visible_before[node->back_from];
        Subtree sides[] = {{node + 1, front_from, back_from},
                           {traversal->host->mesh->nodes + node->back, back_from, subtree.to}};
        // If all the visible faces are on one side of a plane, it need not cut the guests.
        if (back_from == subtree.from || (front_from == subtree.from && back_from == subtree.to)) {
            subtree = sides[back_from == subtree.from];
            continue;
        }
        float distance = plane_distance(node->plane, traversal->eye);
        traverse(sides[distance > 0], traversal,
                 guests.first ? cut_far_side(traversal, &guests, node->plane, distance) : guests);
        add_faces(traversal, subtree.from, front_from);
        subtree = sides[distance <= 0];
    }
    add_faces(traversal, subtree.from, subtree.to);
    primitive_list_join(&traversal->result, guests);
}

static void add_line(const SortObject *object, Arena *arena, DepthSortList *result) {
    DepthSortPrimitive *primitive = ARENA_NEW(arena, DepthSortPrimitive, 1);
    *primitive = (DepthSortPrimitive){
        bounding_sphere(object->ends, 2), .object = object, .corners = object->ends,
        .corner_count = vec_equal(object->ends[0], object->ends[1]) ? 1 : 2};
    primitive_list_add(result, primitive);
}

static bool overlap(const ObjectBounds *a, const ObjectBounds *b) {
    Vec3 apart = vec_sub(a->centre, b->centre);
    float reach = a->radius + b->radius;
    return vec_dot(apart, apart) < reach * reach;
}

// Returns how many objects, from the first, overlap and must be sorted together. Two lines never
// count as overlapping.
static int cluster_length(const ObjectBounds *bounds, int count, int last_mesh) {
    int length = 1;
    for (int i = 0; i < length; i++) {
        for (int j = bounds[i].is_mesh ? count - 1 : last_mesh; j >= length; j--) {
            if ((bounds[i].is_mesh || bounds[j].is_mesh) && overlap(&bounds[i], &bounds[j])) {
                length = j + 1;
            }
        }
    }
    return length;
}

static void sort_objects(Arena *arena, ObjectBounds *bounds, int count, int depth,
                         DepthSortList *result);

static void sort_cluster(Arena *arena, ObjectBounds *bounds, int count, int depth,
                         DepthSortList *result) {
    ObjectBounds *largest = NULL;
    for (ObjectBounds *each = bounds; each < bounds + count; each++) {
        largest = each->is_mesh && (!largest || each->radius > largest->radius) ? each : largest;
    }
    if (!largest) {
        add_line(bounds->object, arena, result);
        return;
    }
    const SortObject *host = largest->object;
    memmove(bounds + 1, bounds, sizeof *bounds * (size_t)(largest - bounds));
    DepthSortList guests = {0};
    sort_objects(arena, bounds + 1, count - 1, depth + 1, &guests);
    BspTraversal traversal = {host, pose_to_local(host->pose, vec3(0, 0, 0)), arena, *result};
    traverse((Subtree){host->mesh->nodes, 0, host->visible_before[host->mesh->face_count]},
             &traversal, guests);
    *result = traversal.result;
}

static void sort_objects(Arena *arena, ObjectBounds *bounds, int count, int depth,
                         DepthSortList *result) {
    int last_mesh = count - 1;
    while (last_mesh >= 0 && !bounds[last_mesh].is_mesh) {
        last_mesh--;
    }
    for (int first = 0, length; first < count; first += length) {
        length = depth < MAX_DEPTH
                     ? cluster_length(bounds + first, count - first, last_mesh - first)
                     : 1;
        sort_cluster(arena, bounds + first, length, depth, result);
    }
}

static int farther_first(const void *first, const void *second) {
    const ObjectBounds *a = first;
    const ObjectBounds *b = second;
    return a->power != b->power ? (a->power < b->power) - (a->power > b->power)
                                : (int)(a->object - b->object);
}

static ObjectBounds bounds_of(const SortObject *object) {
    Sphere sphere = object->mesh ? mesh_bounding_sphere(object->mesh, object->pose)
                                 : bounding_sphere(object->ends, 2);
    float power = vec_dot(sphere.centre, sphere.centre) - sphere.radius * sphere.radius;
    return (ObjectBounds){object, sphere.centre, sphere.radius, power, object->mesh != NULL};
}

const DepthSortPrimitive *depth_sort(const SortObject *objects, int count, Arena *arena) {
    ObjectBounds *bounds = ARENA_NEW(arena, ObjectBounds, count);
    for (int i = 0; i < count; i++) {
        bounds[i] = bounds_of(&objects[i]);
    }
    qsort(bounds, (size_t)count, sizeof *bounds, farther_first);
    DepthSortList result = {0};
    sort_objects(arena, bounds, count, 0, &result);
    return result.first;
}
