#include "picket/sim/docking.h"

#include "geom/mesh_queries.h"

// Metres
static const float GATE_DISTANCE = 70; // from the berth, beyond the ship's radius
static const float CAPTURE_RANGE = 90; // from the gate, beyond the ship's radius
static const float HULL_GAP = 1;
static const float BERTH_GAP = 8;       // between two docked ships
static const float FOLLOWING_GAP = 120; // between two that are leaving

static const float MIN_SPEED = 3, MAX_SPEED = 45; // m/s
static const float ACCELERATION = 14;
static const float TURN_RATE = 1.2f; // share of the remaining turn, per second
enum { SIDE_COUNT = 4, PLACES_ALONG = 7 };
static const Vec3 SIDES[SIDE_COUNT] = {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, -1, 0}};

static bool is_free(const World *world, const Ship *ship, const Ship *host, Vec3 at) {
    float radius = ship->hull->mesh.radius;
    EACH_SHIP(other, world) {
        const Vec3 *taken = other->docking.host == host->id ? &other->docking.berth.pose.position
                            : other->host == host->id && !hull_is_large(ship->hull)
                                ? &other->part->pose.position
                                : NULL;
        if (taken && other != ship &&
            vec_distance(*taken, at) < radius + other->hull->mesh.radius + BERTH_GAP) {
            return false;
        }
    }
    return true;
}

// Each further craft stops nearer to the door, so none passes through another.
static bool find_in_hangar(const World *world, const Ship *ship, const Ship *host, Berth *berth) {
    const Hangar *hangar = &host->hull->hangar;
    Vec3 outward = vec_direction(hangar->at, hangar->door);
    int count = (int)(vec_distance(hangar->at, hangar->door) / BERTH_GAP);
    for (int i = 0; i < count; i++) {
        *berth = (Berth){{vec_add_scaled(hangar->at, outward, i * BERTH_GAP),
                          basis_facing(vec_scale(outward, -1))},
                         hangar->door};
        if (is_free(world, ship, host, berth->pose.position)) {
            return true;
        }
    }
    return false;
}

// A craft lands on the hull, belly first. Places amidships are tried first.
static bool find_on_hull(const World *world, const Ship *ship, const Ship *host, Vec3 side,
                         Berth *berth) {
    const Mesh *mesh = &host->hull->mesh;
    float radius = ship->hull->mesh.radius;
    for (int i = 0; i < PLACES_ALONG; i++) {
        int place = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec3 axis = vec_lerp(mesh->low, mesh->high, 0.5f);
        axis.z += (mesh->high.z - mesh->low.z) * (float)place / (PLACES_ALONG + 2);
        Vec3 outside = vec_add_scaled(axis, side, 2 * mesh->radius);
        float share = raycast_mesh(mesh, outside, axis);
        if (share == RAYCAST_MISS) {
            continue;
        }
        Vec3 surface = vec_lerp(outside, axis, share);
        *berth = (Berth){{vec_add_scaled(surface, side, HULL_GAP - ship->hull->mesh.low.y),
                          basis_orthonormal((Basis){.up = side, .forward = {0, 0, 1}})},
                         vec_add_scaled(surface, side, radius + GATE_DISTANCE)};
        if (mesh_segment_is_clear(mesh, outside, vec_add_scaled(surface, side, radius),
                                  radius / 2) &&
            is_free(world, ship, host, berth->pose.position)) {
            return true;
        }
    }
    return false;
}

// How far a mesh's bounding box reaches along one of the axes.
static float reach_along(const Mesh *mesh, Vec3 axis) {
    return maxf(vec_dot(mesh->low, axis), vec_dot(mesh->high, axis));
}

// Parallel to the host, and outside any ship that is already there.
static Berth berth_alongside(const World *world, const Ship *ship, const Ship *host, Vec3 side) {
    const Mesh *own = &ship->hull->mesh;
    Vec3 at = vec_scale(side, reach_along(&host->hull->mesh, side) + HULL_GAP +
                                  reach_along(own, vec_scale(side, -1)));
    while (!is_free(world, ship, host, at)) {
        at = vec_add_scaled(at, side, own->radius / 2 + BERTH_GAP);
    }
    return (Berth){{at, BASIS_IDENTITY}, vec_add_scaled(at, side, own->radius + GATE_DISTANCE)};
}

Berth docking_choose_berth(const World *world, const Ship *ship, const Ship *host) {
    Vec3 toward_ship = pose_to_local(host->pose, ship->pose.position);
    int nearest = 0;
    for (int i = 1; i < SIDE_COUNT; i++) {
        nearest =
            vec_dot(SIDES[i], toward_ship) > vec_dot(SIDES[nearest], toward_ship) ? i : nearest;
    }
    Berth berth;
    if (!hull_is_large(ship->hull) && hull_is_large(host->hull)) {
        if (find_in_hangar(world, ship, host, &berth)) {
            return berth;
        }
        for (int i = 0; i < SIDE_COUNT; i++) {
            if (find_on_hull(world, ship, host, SIDES[(nearest + i) % SIDE_COUNT], &berth)) {
                return berth;
            }
        }
    }
    return berth_alongside(world, ship, host, SIDES[nearest]);
}

// Two ships that were each attached to the other would have no frame to move in.
static bool is_carried_by(const World *world, const Ship *ship, const Ship *carrier) {
    while (ship && ship != carrier) {
        ship = ship_is_attached(ship) ? world_present_ship(world, ship->docking.host) : NULL;
    }
    return ship;
}

bool docking_try_begin(const World *world, Ship *ship, const Ship *host) {
    Docking *docking = &ship->docking;
    Pose pose = pose_relative(host->pose, ship->pose);
    float radius = ship->hull->mesh.radius;
    if (vec_distance(pose.position, docking->berth.gate) > radius + CAPTURE_RANGE ||
        !mesh_segment_is_clear(&host->hull->mesh, pose.position, docking->berth.gate, radius / 4) ||
        is_carried_by(world, host, ship)) {
        return false;
    }
    docking->phase = DOCKING_TO_GATE;
    docking->pose = pose;
    docking->speed = vec_distance(ship->velocity, host->velocity);
    return true;
}

void docking_launch(World *world, Ship *ship, const Ship *host) {
    ship->pose.position = pose_to_world(host->pose, SIDES[0]);
    Berth berth = docking_choose_berth(world, ship, host);
    Vec3 outward = vec_direction(berth.pose.position, berth.gate);
    if (vec_dot(outward, berth.pose.basis.forward) < -0.5f) { // it faces into a hangar
        berth.pose.basis = basis_facing(outward);
    }
    ship->docking = (Docking){host->id, DOCKING_LEAVING, berth, berth.pose, 0};
    ship_teleport(ship, pose_compose(host->pose, berth.pose));
    ship->ai.home = pose_to_world(host->pose, berth.gate);
    world_emit(world, (Event){EVENT_UNDOCKED, ship->id, host->id, ship->pose.position});
}

void docking_leave(Ship *ship) {
    Docking *docking = &ship->docking;
    if (docking->phase == DOCKING_NONE || docking->phase == DOCKING_TO_GATE) {
        *docking = (Docking){0};
    } else {
        docking->phase = DOCKING_LEAVING;
    }
}

const Ship *docking_host(const World *world, const Ship *ship) {
    return ship->docking.phase == DOCKING_DOCKED ? world_ship(world, ship->docking.host) : NULL;
}

static Basis turn_toward(Basis basis, Basis goal) {
    // The small offsets start the turn when the goal is exactly opposite.
    Vec3 nose = vec_add_scaled(goal.forward, basis.right, vec_dot(goal.forward, basis.forward) < 0);
    Vec3 top = vec_add_scaled(goal.up, basis.right, vec_dot(goal.up, basis.up) < 0);
    float share = TURN_RATE * TICK_SECONDS;
    return basis_orthonormal((Basis){.up = vec_lerp(basis.up, top, share),
                                     .forward = vec_lerp(basis.forward, nose, share)});
}

// Whether another craft is leaving just ahead. One that has stopped is ignored, so none waits for
// ever.
static bool is_following_closely(const World *world, const Ship *ship, const Ship *host) {
    Vec3 way =
        vec_direction(ship->pose.position, pose_to_world(host->pose, ship->docking.berth.gate));
    EACH_SHIP(other, world) {
        Vec3 gap = vec_sub(other->pose.position, ship->pose.position);
        float room = ship->hull->mesh.radius + other->hull->mesh.radius;
        if (!hull_is_large(other->hull) && vec_dot(gap, way) > 0 &&
            vec_dot(gap, way) < room + FOLLOWING_GAP && vec_length(vec_reject(gap, way)) < room &&
            vec_dot(vec_sub(other->velocity, host->velocity), way) > MIN_SPEED) {
            return true;
        }
    }
    return false;
}

// Moves the ship in its host's frame. Returns true once it is at the end of its present leg.
static bool advance(const World *world, Ship *ship, const Ship *host) {
    Docking *docking = &ship->docking;
    const Berth *berth = &docking->berth;
    bool is_leaving = docking->phase == DOCKING_LEAVING;
    Vec3 goal = docking->phase == DOCKING_TO_BERTH ? berth->pose.position : berth->gate;
    float left = vec_distance(docking->pose.position, goal);
    float to_berth = left + vec_distance(goal, berth->pose.position);
    float limit = is_leaving ? maxf(ship->hull->speed, MIN_SPEED) / 2
                             : clampf(to_berth / 3, MIN_SPEED, MAX_SPEED);
    limit = is_leaving && is_following_closely(world, ship, host) ? 0 : limit;
    docking->speed = approach(docking->speed, limit,
                              maxf(ship->hull->acceleration, ACCELERATION) * TICK_SECONDS);
    float step = minf(docking->speed * TICK_SECONDS, left);
    Vec3 way = vec_direction(docking->pose.position, goal);
    docking->pose.position = vec_add_scaled(docking->pose.position, way, step);
    // A craft backs out of a hangar no farther than it takes to turn round.
    bool is_backing = is_leaving && vec_dot(way, berth->pose.basis.forward) < -0.5f;
    docking->pose.basis =
        turn_toward(docking->pose.basis, is_backing ? basis_facing(way) : berth->pose.basis);
    return step == left;
}

static void step_attached(World *world, Ship *ship, const Ship *host) {
    Docking *docking = &ship->docking;
    bool has_finished_leg = docking->phase != DOCKING_DOCKED && advance(world, ship, host);
    ship->previous_pose = ship->pose;
    ship->pose = pose_compose(host->pose, docking->pose);
    ship->velocity =
        vec_scale(vec_sub(ship->pose.position, ship->previous_pose.position), TICKS_PER_SECOND);
    ship->speed = maxf(0, vec_dot(ship->velocity, ship->pose.basis.forward));
    ship->spin = vec3(0, 0, 0);
    ship->burning = false;
    if (!has_finished_leg) {
        return;
    }
    if (docking->phase == DOCKING_LEAVING) {
        *docking = (Docking){0};
    } else if (++docking->phase == DOCKING_DOCKED) {
        docking->speed = 0;
        world_emit(world, (Event){EVENT_DOCKED, ship->id, host->id, ship->pose.position});
    }
}

void docking_step(World *world) {
    EACH_SHIP(ship, world) {
        if (!ship_is_attached(ship)) {
            continue;
        }
        const Ship *host = world_present_ship(world, ship->docking.host);
        if (host && !ship->in_tow) {
            step_attached(world, ship, host);
        } else {
            ship->docking = (Docking){0};
        }
    }
}
