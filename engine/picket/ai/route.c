#include "picket/ai/route.h"

#include "picket/sim/obstacles.h"

static const float MIN_CLEARANCE_SHARE = 0.7f; // of the clearance, once a route is being flown
static const float WAYPOINT_RANGE = 20;
static const float BOW_MARGIN = 0.2f; // of a ship's radius
static const float GOAL_DRIFT =
    0.3f; // share of the distance that the goal may move without a new route
static const float RUNNING_SECONDS = 3;
static const float RUNNING_MARGIN = 90; // extra clearance when running, if there is room
enum { REPLAN_TICKS = TICKS_PER_SECOND, BLOCKED_REPLAN_TICKS = 10 * TICKS_PER_SECOND };

float route_bow_margin(const Ship *ship) {
    return ship_is_bulky(ship) ? BOW_MARGIN * ship_clearance_radius(ship) : 0;
}

// Limits the clearance to what the ship has now, so that it can leave a hull that it is too near.
static float width_from(const World *world, const Ship *ship, Vec3 point, float width) {
    return obstacles_clearance_at(world, ship, point, width, 0.9f);
}

static bool can_fly_to(const World *world, const Ship *ship, Vec3 point, float width) {
    return obstacles_path_is_clear(
        world, ship, (PathSegment){.from = ship->pose.position, .to = point, .width = width});
}

// A bulky ship must follow waypoints closely. But a partial route ends against an obstacle, which
// the bow reaches before the centre does.
static bool is_at_waypoint(const Ship *ship, const Route *route) {
    bool is_dead_end = route->is_partial && route->next + 1 == route->count;
    float range = !ship_is_bulky(ship) ? WAYPOINT_RANGE
                  : is_dead_end        ? WAYPOINT_RANGE + route_bow_margin(ship)
                                       : ROUTE_TOLERANCE;
    return vec_distance(ship->pose.position, route->waypoints[route->next]) < range;
}

Vec3 route_follow(const World *world, const Ship *ship, Route *route, Vec3 goal) {
    Vec3 here = ship->pose.position;
    float width =
        width_from(world, ship, here, obstacles_preferred_clearance(ship) * MIN_CLEARANCE_SHARE);
    if (can_fly_to(world, ship, goal, width_from(world, ship, goal, width))) {
        route->count = route->next = 0;
        route->blocked = false;
        return goal;
    }
    while (route->next < route->count &&
           (is_at_waypoint(ship, route) ||
            (route->next + 1 < route->count &&
             can_fly_to(world, ship, route->waypoints[route->next + 1], width)))) {
        route->next++;
    }
    bool is_valid = route->next < route->count &&
                    vec_distance(goal, route->goal) < GOAL_DRIFT * vec_distance(goal, here) &&
                    can_fly_to(world, ship, route->waypoints[route->next],
                               ship_is_bulky(ship) ? width : width / 2);
    if (!is_valid && world->tick >= route->replan_tick) {
        *route = route_search(world, ship, goal);
        route->may_open =
            route->blocked && ship_is_bulky(ship) && obstacles_include_traffic(world, ship);
        route->replan_tick =
            world->tick +
            (route->blocked && !route->may_open ? BLOCKED_REPLAN_TICKS : REPLAN_TICKS);
    }
    return route->next < route->count ? route->waypoints[route->next] : goal;
}

Vec3 route_open_direction(const World *world, const Ship *ship, Vec3 wanted) {
    enum { TRIES = 4, CONES = 6, SPOKES = 6 };
    Vec3 here = ship->pose.position;
    // Bias toward the nose, so that a pilot who has chosen a side keeps to it.
    Vec3 lean = vec_add_scaled(ship->pose.basis.forward, ship->pose.basis.up, 0.01f);
    Basis axes = basis_orthonormal((Basis){.up = lean, .forward = wanted});
    float length = maxf(ship->hull->speed, 60) * RUNNING_SECONDS;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        float width =
            width_from(world, ship, here,
                       obstacles_preferred_clearance(ship) + (attempt == 0 ? RUNNING_MARGIN : 0));
        for (int i = 0; i <= CONES * SPOKES; i++) {
            int cone = (i + SPOKES - 1) / SPOKES;
            float off = cone * PI / (CONES + 0.5f);
            float round = (i - 1) * 2 * PI / SPOKES;
            Vec3 way =
                basis_to_world(axes, vec3(maths_sin(off) * maths_sin(round),
                                          maths_sin(off) * maths_cos(round), maths_cos(off)));
            if (can_fly_to(world, ship, vec_add_scaled(here, way, length), width)) {
                return way;
            }
        }
        length /= attempt == 0 ? 1 : 2;
    }
    return wanted;
}
