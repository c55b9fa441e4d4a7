#include "picket/sim/ship.h"

#include "geom/mesh_queries.h"

static const float BOOSTED_RATE = 2;
static const float REDUCED_RATE = 0.7f;
static const float BOOSTED_SPEED = 1.15f;

const char *const SIDE_NAMES[] = {"friend", "hostile", "neutral", NULL};

float ship_health(const Ship *ship) {
    return ship->hp / ship->hull->hp;
}

float ship_weaker_shield(const Ship *ship) {
    return minf(ship->shields[SHIELD_FORE], ship->shields[SHIELD_AFT]);
}

float ship_recharge_rate(const Ship *ship, PowerSetting system) {
    return ship->power == POWER_EVEN ? 1 : ship->power == system ? BOOSTED_RATE : REDUCED_RATE;
}

float ship_top_speed(const Ship *ship) {
    return ship->hull->speed * (ship->power == POWER_ENGINES ? BOOSTED_SPEED : 1);
}

void ship_teleport(Ship *ship, Pose pose) {
    ship->pose = ship->previous_pose = pose;
    ship->velocity = ship->spin = vec3(0, 0, 0);
    ship->speed = 0;
}

Vec3 ship_nearest_point(const Ship *ship, Vec3 point) {
    Vec3 local =
        mesh_nearest_point(&ship->hull->mesh, pose_to_local(ship->pose, point), INFINITY).point;
    return pose_to_world(ship->pose, local);
}

float ship_distance(const Ship *ship, Vec3 point) {
    return vec_distance(ship_nearest_point(ship, point), point);
}

Vec3 ship_aim_point(const Ship *ship, Vec3 point) {
    return hull_is_large(ship->hull) ? ship_nearest_point(ship, point) : ship->pose.position;
}

float ships_distance(const Ship *a, const Ship *b) {
    if (a == b) {
        return 0;
    }
    bool from_a = a->pilot == PILOT_PLAYER ||
                  (b->pilot != PILOT_PLAYER && a->hull->mesh.radius <= b->hull->mesh.radius);
    return from_a ? ship_distance(b, a->pose.position) : ship_distance(a, b->pose.position);
}
