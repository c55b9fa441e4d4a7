#include "sim/obstacles.h"

static const float SLACK = 2;       // metres, so that rounding cannot make a quick look wrong
static const float SPAWN_ROOM = 30; // metres, for a ship that is moved out of a wall

// A quick look at the ball round a hull, before a point is taken into its frame.
static bool is_beyond(const Ship *obstacle, Vec3 point, float distance) {
    Vec3 offset = vec_sub(point, obstacle->pose.position);
    float reach = obstacle->hull->mesh.radius + distance + SLACK;
    return vec_dot(offset, offset) > reach * reach;
}

static bool is_passed_by(const Ship *obstacle, Vec3 from, Vec3 to, float distance) {
    return is_beyond(obstacle, vec_nearest_on_segment(from, to, obstacle->pose.position), distance);
}

bool obstacles_hide(const World *world, const Ship *ship, const Ship *other, Vec3 point) {
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *obstacle = world_present(world, world->obstacles[i]);
        if (obstacle && obstacle != ship && obstacle != other &&
            !is_passed_by(obstacle, ship->pose.position, point, 0) &&
            probe_sweep_mesh(&obstacle->hull->mesh,
                             pose_to_local(obstacle->pose, ship->pose.position),
                             pose_to_local(obstacle->pose, point)) != PROBE_MISS) {
            return true;
        }
    }
    return false;
}

// A large ship expects much smaller ones to get out of its way, and a tug its own load to follow.
static const Ship *obstacle_for(const World *world, const Ship *ship, int index) {
    const Ship *other = world_present(world, world->obstacles[index]);
    if (!other || other == ship || other->host == ship->id || other->id == ship->line.load) {
        return NULL;
    }
    if (other->hull->kind == HULL_RING) {
        return ship_is_bulky(ship) ? NULL : other;
    }
    bool gives_way =
        other->hull->speed > 0 && other->hull->mesh.radius < ship->hull->mesh.radius / 2;
    return gives_way ? NULL : other;
}

Nearest obstacles_nearest(const World *world, const Ship *ship, Vec3 point, float within) {
    Nearest nearest = {point, within};
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *other = obstacle_for(world, ship, i);
        if (!other || is_beyond(other, point, nearest.distance)) {
            continue;
        }
        Nearest own =
            probe_nearest(&other->hull->mesh, pose_to_local(other->pose, point), nearest.distance);
        if (own.distance < nearest.distance) {
            nearest = (Nearest){pose_to_world(other->pose, own.point), own.distance};
        }
    }
    return nearest;
}

float obstacles_width_at(const World *world, const Ship *ship, Vec3 point, float wanted,
                         float share) {
    float within = wanted / share + SLACK;
    return minf(wanted, share * obstacles_nearest(world, ship, point, within).distance);
}

bool obstacles_are_far(const World *world, const Ship *ship, float distance, float seconds) {
    Vec3 here = ship->pose.position;
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *other = obstacle_for(world, ship, i);
        if (!other) {
            continue;
        }
        float reach = distance + vec_length(other->velocity) * seconds + SLACK;
        if (!is_beyond(other, here, reach) &&
            !probe_is_surely_far(&other->hull->mesh, pose_to_local(other->pose, here), reach)) {
            return false;
        }
    }
    return true;
}

bool obstacles_allow(const World *world, const Ship *ship, Leg leg) {
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *other = obstacle_for(world, ship, i);
        if (!other) {
            continue;
        }
        Vec3 from = vec_along(leg.from, other->velocity, -leg.start);
        Vec3 to = vec_along(leg.to, other->velocity, -leg.end);
        if (!is_passed_by(other, from, to, leg.width) &&
            !probe_is_clear(&other->hull->mesh, pose_to_local(other->pose, from),
                            pose_to_local(other->pose, to), leg.width)) {
            return false;
        }
    }
    return true;
}

Vec3 obstacles_clear_of_structure(const World *world, Vec3 point, const Hull *hull) {
    float room = hull->mesh.radius + SPAWN_ROOM;
    Vec3 seat = world_player(world)->pose.position;
    EACH_SHIP(structure, world) {
        const Mesh *mesh = &structure->hull->mesh; // it stands at the origin
        if (structure->hull->kind == HULL_SCENERY && probe_is_inside(mesh, point)) {
            while (vec_distance(point, seat) > 3 * room &&
                   (probe_nearest(mesh, point, room).distance < room ||
                    probe_is_inside(mesh, point))) {
                point = vec_along(point, vec_direction(point, seat), room);
            }
        }
    }
    return point;
}
