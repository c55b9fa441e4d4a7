#include "sim/steering.h"

#include "geom/probe.h"
#include "sim/flight.h"

static const float CORRECTION_SECONDS = 2.5f * FLIGHT_TURN_LAG; // quick, yet it barely overshoots
static const float BANK_ANGLE = 20 * DEGREES; // wider turns than this are rolled into
static const float LOOK_AHEAD_SECONDS = 2;
static const float FORESIGHT_SECONDS = 0.5f; // of another ship's turn
static const float BERTH = 22;               // metres to leave between two hulls
static const float PLAYER_BERTH = 40; // more, since nobody knows what the player will do next
static const float SWERVE = 3; // the weight of a certain collision, against 1 for the way ahead
static const float STOPPING_MARGIN = 3;

Controls steering_toward(const Ship *ship, Vec3 direction, Vec3 swing) {
    Vec3 local = basis_to_local(ship->pose.basis, direction);
    Vec3 drift = basis_to_local(ship->pose.basis, swing);
    Vec3 rate = ship->hull->turn_rate;
    float sideways = sqrtf(local.x * local.x + local.y * local.y);
    float angle = maths_atan2(sideways, local.z);
    Vec3 way = sideways > 1e-6f ? vec_scale(local, 1 / sideways) : vec3(0, 1, 0);

    float pitch = (way.y * angle / CORRECTION_SECONDS + drift.y) / rate.x;
    float yaw = (way.x * angle / CORRECTION_SECONDS + drift.x) / rate.y;
    float excess = maxf(1, maxf(fabsf(pitch), fabsf(yaw)));
    Controls controls = {.pitch = pitch / excess, .yaw = yaw / excess};
    if (angle > BANK_ANGLE && !hull_is_large(ship->hull)) {
        controls.roll = clampf(way.x, -1, 1) * 0.6f;
    }
    return controls;
}

Vec3 steering_swing(const Ship *ship, Vec3 position, Vec3 velocity) {
    Vec3 offset = vec_sub(position, ship->pose.position);
    Vec3 crossing = vec_across(vec_sub(velocity, ship->velocity), vec_unit(offset));
    return vec_scale(crossing, 1 / maxf(vec_length(offset), 1));
}

// Allows for the turn that it can be seen to be making.
static Vec3 velocity_soon(const Ship *ship) {
    Vec3 swing = basis_to_world(ship->pose.basis, vec3(ship->spin.y, ship->spin.x, 0));
    return vec_along(ship->velocity, swing, ship->speed * FORESIGHT_SECONDS);
}

// A push away from where `other` will be at its nearest; zero if they will pass clear.
static Vec3 swerve_from(const Ship *ship, const Ship *other) {
    Vec3 offset = vec_sub(other->pose.position, ship->pose.position);
    Vec3 closing = vec_sub(ship->velocity, velocity_soon(other));
    float room = ship->hull->mesh.radius + other->hull->mesh.radius +
                 (other->seat == SEAT_PLAYER ? PLAYER_BERTH : BERTH);
    float horizon = LOOK_AHEAD_SECONDS * (hull_is_large(other->hull) ? 1.5f : 1);
    float seconds = vec_dot(offset, closing) / maxf(vec_dot(closing, closing), 1);
    if (seconds <= 0) {
        return vec3(0, 0, 0);
    }
    Vec3 miss = vec_along(offset, closing, -minf(seconds, horizon));
    float distance = vec_length(miss);
    if (distance > room) {
        return vec3(0, 0, 0);
    }
    Vec3 aside = vec_across(vec_scale(miss, -1), vec_unit(closing));
    if (vec_length(aside) < 1) {
        // Dead on. Each goes to its own right, so two that meet do not both go the same way.
        aside = ship->pose.basis.right;
    }
    return vec_scale(vec_unit(aside),
                     SWERVE * (1 - distance / room) * ramp(seconds, 2 * horizon, 0));
}

Vec3 steering_clear(const World *world, const Ship *ship, Vec3 direction, ShipId except) {
    EACH_SHIP(other, world) {
        // Small craft make way for large ones, and everyone for the player.
        bool must_yield =
            other->seat == SEAT_PLAYER || hull_is_large(other->hull) || !hull_is_large(ship->hull);
        if (must_yield && other != ship && other->id != except) {
            direction = vec_add(direction, swerve_from(ship, other));
        }
    }
    return vec_unit(direction);
}

float steering_throttle(const Ship *ship, float speed) {
    return clampf(speed / maxf(ship->hull->speed, 1), 0, 1);
}

// Tries the ship's middle and its near side, so that a line which only just clears does not count.
static bool is_in_the_way(const Ship *ship, const Ship *other, Vec3 end, Vec3 aside) {
    Vec3 from = pose_to_local(other->pose, ship->pose.position);
    Vec3 to = pose_to_local(other->pose, end);
    const Mesh *mesh = &other->hull->mesh;
    float width = ship->hull->mesh.radius + BERTH;
    if (probe_sweep_sphere(mesh->radius + width, from, to) == PROBE_MISS) {
        return false;
    }
    Vec3 inner = vec_along(from, basis_to_local(other->pose.basis, aside), -width);
    return probe_sweep_mesh(mesh, from, to) != PROBE_MISS ||
           probe_sweep_mesh(mesh, inner, to) != PROBE_MISS;
}

// Outward across the hull's face, and forward as well while there is room ahead.
static Vec3 way_round(const World *world, const Ship *ship, Vec3 end, ShipId except) {
    Vec3 direction = vec_direction(ship->pose.position, end);
    EACH_SHIP(other, world) {
        if (other == ship || other->id == except || !hull_is_large(other->hull)) {
            continue;
        }
        Vec3 from_middle = vec_sub(ship->pose.position, other->pose.position);
        Vec3 aside = vec_unit(vec_across(vec_add(from_middle, other->pose.basis.up), direction));
        if (is_in_the_way(ship, other, end, aside)) {
            float reach = other->hull->mesh.radius + ship->hull->mesh.radius + BERTH;
            return vec_unit(
                vec_along(aside, direction, maxf(0, vec_length(from_middle) / reach - 1)));
        }
    }
    return direction;
}

Course steering_course(const World *world, const Ship *ship, Place place) {
    const Ship *host = world_present(world, place.ship);
    Vec3 end = host ? ship_nearest_point(host, ship->pose.position) : place.point;
    float short_of = host ? ship->hull->mesh.radius + BERTH : 0;
    return (Course){way_round(world, ship, end, place.ship),
                    vec_distance(ship->pose.position, end) - short_of, place.ship};
}

Controls steering_arrive(const World *world, const Ship *ship, Course course) {
    float to_go = course.metres - STOPPING_MARGIN;
    if (to_go <= 0) {
        return (Controls){0};
    }
    Vec3 direction = steering_clear(world, ship, course.direction, course.host);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    // Slow enough to stop in time, and to turn inside the distance left rather than circle.
    float off_nose = vec_angle(ship->pose.basis.forward, course.direction);
    float turning_speed = ship->hull->turn_rate.y * course.metres / maxf(2 * off_nose, 0.1f);
    float braking_speed = sqrtf(ship->hull->acceleration * to_go);
    controls.throttle = steering_throttle(ship, minf(braking_speed, turning_speed));
    return controls;
}
