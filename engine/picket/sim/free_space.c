#include "picket/sim/free_space.h"

#include "geom/mesh_queries.h"

static const float MIN_STEP = 4;        // metres
static const float STEP_GROWTH = 0.02f; // of the distance so far, so that a long search stays short
static const float BACK_OFF = 1.05f;    // of the sphere's radius
static const float SIDE_WEIGHT = 0.3f;  // of the distance to `side`; that from `start` has weight 1

Vec3 space_direction(int index) {
    static const float STEPS[] = {0, 1, -1};
    int code = index + 1; // in base 3, which leaves out the cube's centre
    return vec_normalize(vec3(STEPS[code / 3 % 3], STEPS[code / 9], STEPS[code % 3]));
}

float space_overlap(const Ship *other, Vec3 point, float room, bool as_sphere) {
    const Mesh *mesh = &other->hull->mesh;
    float from_sphere = vec_distance(point, other->pose.position) - mesh->radius;
    if (from_sphere >= room || as_sphere || !hull_is_large(other->hull)) {
        return maxf(0, room - from_sphere);
    }
    Vec3 local = pose_to_local(other->pose, point);
    float overlap = room - mesh_nearest_point(mesh, local, room).distance;
    return overlap == 0 && mesh_contains(mesh, local) ? room : overlap;
}

bool space_is_narrow(const Ship *hull, Vec3 point, float radius) {
    enum { MAX_WALLS = 4 }; // three make a corner
    Vec3 local = pose_to_local(hull->pose, point);
    for (int i = 0; i < MAX_WALLS; i++) {
        NearestPoint wall = mesh_nearest_point(&hull->hull->mesh, local, radius);
        if (wall.distance >= radius) {
            return false;
        }
        local = vec_add_scaled(wall.point, vec_direction(wall.point, local), radius * BACK_OFF);
    }
    return true;
}

// Gives up, with a result of `limit` or more, once it has gone that far.
static float distance_to_free(Vec3 start, Vec3 direction, float limit, OverlapFunction *overlap,
                              const void *context) {
    float distance = 0;
    while (distance < limit) {
        float step = overlap(context, vec_add_scaled(start, direction, distance));
        if (step == 0) {
            break;
        }
        distance += step + MIN_STEP + distance * STEP_GROWTH;
    }
    return distance;
}

Vec3 space_search_line(Vec3 start, Vec3 direction, OverlapFunction *overlap, const void *context) {
    return vec_add_scaled(start, direction,
                          distance_to_free(start, direction, INFINITY, overlap, context));
}

Vec3 space_search(Vec3 start, Vec3 side, OverlapFunction *overlap, const void *context) {
    Basis axes = basis_facing(vec_sub(side, start));
    float span = vec_distance(start, side);
    Vec3 best = start;
    float best_cost = INFINITY;
    for (int i = 0; i < SPACE_DIRECTIONS; i++) {
        Vec3 way = basis_to_world(axes, space_direction(i));
        float limit = best_cost / (1 - SIDE_WEIGHT);
        float distance = distance_to_free(start, way, limit, overlap, context);
        if (distance >= limit) {
            continue;
        }
        Vec3 point = vec_add_scaled(start, way, distance);
        float cost = distance + SIDE_WEIGHT * (vec_distance(point, side) - span);
        if (cost < best_cost) {
            best_cost = cost;
            best = point;
        }
    }
    return best;
}
