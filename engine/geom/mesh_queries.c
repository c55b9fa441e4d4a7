#include "geom/mesh_queries.h"

#include "base/hash.h"
#include "geom/aabb_tree.h"

// The distance from each point of a grid to the mesh is cached. A segment that stays within that
// distance of a grid point cannot touch the mesh.
static const float GRID_SPACING = 64;
static const float MAX_CLEARANCE = 400;
static const float CLEARANCE_PADDING = 1; // far more than rounding or a face's tolerance
enum { CACHE_SIZE = 512 };

typedef struct NearestCacheEntry {
    Vec3 point;
    float within;
    NearestPoint nearest;
} NearestCacheEntry;

struct MeshQueryCache {
    NearestCacheEntry entries[CACHE_SIZE]; // direct-mapped, by a hash of the query
};

MeshQueryCache *mesh_query_cache_new(Arena *arena) {
    return ARENA_NEW(arena, MeshQueryCache, 1);
}

// Returns 0 for a point inside the box.
static inline float aabb_distance(const Aabb *bounds, Vec3 point) {
    return vec_distance(point, vec_max(bounds->low, vec_min(bounds->high, point)));
}

// A segment with thickness: anything within `margin` of it counts as touching.
typedef struct SweptSegment {
    Vec3 from, to;
    float margin;
    Vec3 inverse;   // 1 / (to - from), for each axis
    Vec3 low, high; // `from`, offset so as to grow a box by the margin and the padding
} SweptSegment;

static inline float inverse_delta(float from, float to) {
    return fabsf(to - from) < 1e-6f ? 1e6f : 1 / (to - from);
}

static inline SweptSegment swept_segment(Vec3 from, Vec3 to, float margin) {
    Vec3 padding = vec3(margin + AABB_PADDING, margin + AABB_PADDING, margin + AABB_PADDING);
    Vec3 inverse = {inverse_delta(from.x, to.x), inverse_delta(from.y, to.y),
                    inverse_delta(from.z, to.z)};
    return (SweptSegment){
        from, to, margin, inverse, vec_add(from, padding), vec_sub(from, padding)};
}

// Fast and conservative: it can return true for a near miss.
static inline bool aabb_may_intersect(const Aabb *bounds, const SweptSegment *segment) {
    Vec3 at_low = vec_mul(vec_sub(bounds->low, segment->low), segment->inverse);
    Vec3 at_high = vec_mul(vec_sub(bounds->high, segment->high), segment->inverse);
    Vec3 in = vec_min(at_low, at_high);
    Vec3 out = vec_max(at_high, at_low);
    float first = maxf(maxf(in.x, in.y), in.z);
    float last = minf(minf(out.x, out.y), out.z);
    return first <= last && first <= 1 && last >= 0;
}

static bool aabb_intersects(const Aabb *bounds, const SweptSegment *segment) {
    Vec3 margin = {segment->margin, segment->margin, segment->margin};
    Vec3 low = vec_sub(bounds->low, margin);
    Vec3 high = vec_add(bounds->high, margin);
    Interval part = clip_to_slab((Interval){0, 1}, segment->from.x, segment->to.x, low.x, high.x);
    part = clip_to_slab(part, segment->from.y, segment->to.y, low.y, high.y);
    part = clip_to_slab(part, segment->from.z, segment->to.z, low.z, high.z);
    return part.first <= part.last;
}

// Only leaves get the exact test.
static inline bool aabb_node_intersects(const AabbNode *node, const SweptSegment *segment) {
    return aabb_may_intersect(&node->bounds, segment) &&
           (node->children || aabb_intersects(&node->bounds, segment));
}

static Vec3 corner_after(const Face *face, int index) {
    return face->corners[index + 1 < face->corner_count ? index + 1 : 0];
}

// Whether a point in the face's plane is inside it, or no more than `margin` outside.
static inline bool face_contains(const Face *face, Vec3 point, float margin) {
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 corner = face->corners[i];
        Vec3 edge = vec_sub(corner_after(face, i), corner);
        float inward = vec_dot(vec_cross(edge, vec_sub(point, corner)), face->plane.normal);
        if (inward < 0 && inward < -margin * vec_length(edge)) {
            return false;
        }
    }
    return true;
}

float raycast_face(const Face *face, Vec3 from, Vec3 to, float tolerance) {
    float before = plane_distance(face->plane, from);
    float after = plane_distance(face->plane, to);
    if (before < 0 || after >= 0) {
        return RAYCAST_MISS;
    }
    float t = before / (before - after);
    return face_contains(face, vec_lerp(from, to, t), tolerance) ? t : RAYCAST_MISS;
}

typedef struct NearestSearch {
    Vec3 point;
    NearestPoint nearest; // so far
} NearestSearch;

static void consider(NearestSearch *search, Vec3 candidate) {
    float distance = vec_distance(candidate, search->point);
    if (distance < search->nearest.distance) {
        search->nearest = (NearestPoint){candidate, distance};
    }
}

static void search_face(NearestSearch *search, const Face *face) {
    Vec3 point = search->point;
    float height = plane_distance(face->plane, point);
    if (fabsf(height) >= search->nearest.distance) {
        return;
    }
    Vec3 projected = vec_add_scaled(point, face->plane.normal, -height);
    if (face_contains(face, projected, 0)) {
        consider(search, projected);
        return;
    }
    for (int i = 0; i < face->corner_count; i++) {
        consider(search, vec_nearest_on_segment(face->corners[i], corner_after(face, i), point));
    }
}

static void search_node(NearestSearch *search, const AabbNode *node) {
    if (!node->children) {
        for (int i = 0; i < node->face_count; i++) {
            if (aabb_distance(&node->face_bounds[i], search->point) < search->nearest.distance) {
                search_face(search, &node->faces[i]);
            }
        }
        return;
    }
    float first = aabb_distance(&node->children[0].bounds, search->point);
    float second = aabb_distance(&node->children[1].bounds, search->point);
    int nearer = second < first;
    if (minf(first, second) < search->nearest.distance) {
        search_node(search, &node->children[nearer]);
    }
    if (maxf(first, second) < search->nearest.distance) {
        search_node(search, &node->children[!nearer]);
    }
}

static NearestPoint search_mesh(const Mesh *mesh, Vec3 point, float within) {
    NearestSearch search = {point, {point, within}};
    if (aabb_distance(&mesh->aabb_tree->bounds, point) < within) {
        search_node(&search, mesh->aabb_tree);
    }
    return search.nearest;
}

// Callers repeat a query several times in a tick, and stay near one grid point for many ticks.
static inline NearestPoint cached_nearest(const Mesh *mesh, Vec3 point, float within) {
    NearestCacheEntry *entry =
        &mesh->query_cache->entries[hash_float(hash_vec(0, point), within) % CACHE_SIZE];
    if (!vec_equal(entry->point, point) || entry->within != within) {
        *entry = (NearestCacheEntry){point, within, search_mesh(mesh, point, within)};
    }
    return entry->nearest;
}

// A fast test that lets most queries skip the tree. Returns false when in doubt.
static inline bool is_in_open_space(const Mesh *mesh, Vec3 from, Vec3 to, float margin) {
    float padded = margin + CLEARANCE_PADDING;
    Vec3 midpoint = vec_lerp(from, to, 0.5f);
    float needed = vec_distance(from, to) / 2 + padded;
    if (aabb_distance(&mesh->aabb_tree->bounds, midpoint) > needed) {
        return true;
    }
    if (!mesh->query_cache || needed > MAX_CLEARANCE) {
        return false;
    }
    Vec3 steps = vec_scale(midpoint, 1 / GRID_SPACING);
    Vec3 centre = vec_scale(vec3(rintf(steps.x), rintf(steps.y), rintf(steps.z)), GRID_SPACING);
    float reach = maxf(vec_distance(from, centre), vec_distance(to, centre));
    return reach + padded < cached_nearest(mesh, centre, MAX_CLEARANCE).distance;
}

static float raycast_node(const AabbNode *node, const SweptSegment *segment) {
    if (!aabb_node_intersects(node, segment)) {
        return RAYCAST_MISS;
    }
    if (node->children) {
        return minf(raycast_node(&node->children[0], segment),
                    raycast_node(&node->children[1], segment));
    }
    float first = RAYCAST_MISS;
    for (int i = 0; i < node->face_count; i++) {
        first =
            minf(first, raycast_face(&node->faces[i], segment->from, segment->to, segment->margin));
    }
    return first;
}

float raycast_mesh(const Mesh *mesh, Vec3 from, Vec3 to) {
    float tolerance = mesh_tolerance(mesh);
    if (is_in_open_space(mesh, from, to, tolerance)) {
        return RAYCAST_MISS;
    }
    SweptSegment segment = swept_segment(from, to, tolerance);
    return raycast_node(mesh->aabb_tree, &segment);
}

// The faces that a ray goes through.
typedef struct RayCrossings {
    int exits, entries;
    float first_exit, first_entry;
} RayCrossings;

static void count_crossings(const AabbNode *node, const SweptSegment *segment,
                            RayCrossings *crossings) {
    if (!aabb_node_intersects(node, segment)) {
        return;
    }
    if (node->children) {
        count_crossings(&node->children[0], segment, crossings);
        count_crossings(&node->children[1], segment, crossings);
        return;
    }
    for (const Face *face = node->faces; face < node->faces + node->face_count; face++) {
        float entry = raycast_face(face, segment->from, segment->to, 0);
        float backward = raycast_face(face, segment->to, segment->from, 0);
        if (entry != RAYCAST_MISS) {
            crossings->entries++;
            crossings->first_entry = minf(crossings->first_entry, entry);
        } else if (backward != RAYCAST_MISS) {
            crossings->exits++;
            crossings->first_exit = minf(crossings->first_exit, 1 - backward);
        }
    }
}

// A ray from inside exits a solid before it enters one or, where solids overlap, has more exits
// than entries. Markings and open solids upset the count, so up to two of the six rays may
// disagree.
bool mesh_contains(const Mesh *mesh, Vec3 point) {
    // Skewed, so that no ray runs along an edge.
    static const Vec3 DIRECTIONS[] = {
        {1, 0.013f, 0.029f}, {0.031f, 1, 0.017f}, {0.019f, 0.023f, 1}};
    const float epsilon = 1e-5f; // the two sides of a two-sided face are this close
    int outside = aabb_distance(&mesh->aabb_tree->bounds, point) > 0 ? 3 : 0;
    for (int i = 0; i < 6 && outside < 3; i++) {
        float reach = (i % 2 ? -2 : 2) * mesh->radius;
        SweptSegment segment =
            swept_segment(point, vec_add_scaled(point, DIRECTIONS[i / 2], reach), 0);
        RayCrossings crossings = {.first_exit = RAYCAST_MISS, .first_entry = RAYCAST_MISS};
        count_crossings(mesh->aabb_tree, &segment, &crossings);
        outside += crossings.exits <= crossings.entries &&
                   crossings.first_exit + epsilon >= crossings.first_entry;
    }
    return outside < 3;
}

float segment_distance(Vec3 from, Vec3 to, Vec3 other_from, Vec3 other_to) {
    // Finds the closest points of the two infinite lines, then clamps each to its segment in turn.
    Vec3 along = vec_normalize(vec_sub(other_to, other_from));
    Vec3 start = vec_reject(vec_sub(from, other_from), along);
    Vec3 motion = vec_reject(vec_sub(to, from), along);
    float t = -vec_dot(start, motion) / maxf(vec_dot(motion, motion), 1e-12f);
    Vec3 on_other =
        vec_nearest_on_segment(other_from, other_to, vec_lerp(from, to, clampf(t, 0, 1)));
    return vec_distance(vec_nearest_on_segment(from, to, on_other), on_other);
}

static bool face_is_touched(const Face *face, Vec3 from, Vec3 to, float width) {
    float before = plane_distance(face->plane, from);
    float after = plane_distance(face->plane, to);
    if (minf(before, after) > width || maxf(before, after) < -width) {
        return false;
    }
    float t = before == after ? 0 : clampf(before / (before - after), 0, 1);
    if (face_contains(face, vec_lerp(from, to, t), 0)) {
        return true;
    }
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 next = corner_after(face, i);
        if (segment_distance(from, to, face->corners[i], next) < width) {
            return true;
        }
    }
    return false;
}

static bool node_is_touched(const AabbNode *node, const SweptSegment *segment) {
    if (!aabb_node_intersects(node, segment)) {
        return false;
    }
    if (node->children) {
        return node_is_touched(&node->children[0], segment) ||
               node_is_touched(&node->children[1], segment);
    }
    for (int i = 0; i < node->face_count; i++) {
        if (aabb_may_intersect(&node->face_bounds[i], segment) &&
            face_is_touched(&node->faces[i], segment->from, segment->to, segment->margin)) {
            return true;
        }
    }
    return false;
}

bool mesh_segment_is_clear(const Mesh *mesh, Vec3 from, Vec3 to, float width) {
    if (is_in_open_space(mesh, from, to, width)) {
        return true;
    }
    SweptSegment segment = swept_segment(from, to, width);
    return !node_is_touched(mesh->aabb_tree, &segment);
}

bool mesh_is_surely_far(const Mesh *mesh, Vec3 point, float distance) {
    return is_in_open_space(mesh, point, point, distance);
}

NearestPoint mesh_nearest_point(const Mesh *mesh, Vec3 point, float within) {
    if (mesh_is_surely_far(mesh, point, within)) {
        return (NearestPoint){point, within};
    }
    return mesh->query_cache ? cached_nearest(mesh, point, within)
                             : search_mesh(mesh, point, within);
}
