#include "sim/ship.h"

#include "geom/probe.h"

const char *const SIDE_NAMES[] = {"friend", "hostile", "neutral", NULL};

bool ships_are_enemies(const Ship *a, const Ship *b) {
    return a->side != b->side && a->side != SIDE_NEUTRAL && b->side != SIDE_NEUTRAL;
}

Vec3 ship_nearest_point(const Ship *ship, Vec3 point) {
    Vec3 local = probe_nearest(&ship->hull->mesh, pose_to_local(ship->pose, point), INFINITY).point;
    return pose_to_world(ship->pose, local);
}

float ship_distance(const Ship *ship, Vec3 point) {
    return vec_distance(ship_nearest_point(ship, point), point);
}

float ships_distance(const Ship *a, const Ship *b) {
    if (a == b) {
        return 0;
    }
    bool from_a = a->seat == SEAT_PLAYER ||
                  (b->seat != SEAT_PLAYER && a->hull->mesh.radius <= b->hull->mesh.radius);
    return from_a ? ship_distance(b, a->pose.position) : ship_distance(a, b->pose.position);
}
