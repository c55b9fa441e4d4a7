#include "sim/steering.h"

#include "sim/flight.h"

static const float CORRECTION_SECONDS = 2.5f * FLIGHT_TURN_LAG; // quick, yet it barely overshoots
static const float BANK_ANGLE = 20 * DEGREES; // wider turns than this are rolled into
static const float LOOK_AHEAD_SECONDS = 2;
static const float FORESIGHT_SECONDS = 0.5f;
static const float BERTH = 22;        // metres to leave between two hulls
static const float PLAYER_BERTH = 40; // more, since nobody knows what the player will do next
static const float SWERVE = 3;
static const float STATION_SECONDS = 1.6f; // to close a gap in formation
static const float PARKED_RANGE = 60;

static float stick_for(float rate, float full_rate) {
    return clampf(rate / full_rate, -1, 1);
}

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
        // Small craft make way for large ones.
        bool must_yield = hull_is_large(other->hull) || !hull_is_large(ship->hull);
        if (must_yield && other != ship && other->id != except) {
            direction = vec_add(direction, swerve_from(ship, other));
        }
    }
    return vec_unit(direction);
}

static float throttle_for(const Ship *ship, float speed) {
    return clampf(speed / maxf(ship->hull->speed, 1), 0, 1);
}

Controls steering_arrive(const World *world, const Ship *ship, Vec3 point, float short_of) {
    Vec3 offset = vec_sub(point, ship->pose.position);
    float to_go = vec_length(offset) - short_of;
    if (to_go <= 0) {
        return (Controls){0};
    }
    Vec3 direction = steering_clear(world, ship, vec_unit(offset), NO_SHIP);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    // Slow enough to stop in time, and to turn inside the distance left rather than circle.
    float off_nose = vec_angle(ship->pose.basis.forward, offset);
    float turning_speed = ship->hull->turn_rate.y * vec_length(offset) / maxf(2 * off_nose, 0.1f);
    float braking_speed = sqrtf(ship->hull->acceleration * to_go);
    controls.throttle = throttle_for(ship, minf(braking_speed, turning_speed));
    return controls;
}

// The next point to make for. A ship on the wrong side, as after its leader has rolled, works its
// way round the leader's line of flight and never cuts across it.
static Vec3 way_to_station(const Ship *ship, const Ship *leader, Vec3 station) {
    Vec3 here = pose_to_local(leader->pose, ship->pose.position);
    Vec3 out = vec3(station.x, station.y, 0);
    Vec3 round = vec_along(vec_unit(vec3(here.x, here.y, 0)), vec_unit(out), 0.7f);
    Vec3 next = vec_scale(vec_unit(round), vec_length(out));
    return pose_to_world(leader->pose, vec3(next.x, next.y, station.z));
}

Controls steering_follow(const World *world, const Ship *ship, const Ship *leader, Vec3 station) {
    Vec3 gap = vec_sub(way_to_station(ship, leader, station), ship->pose.position);
    Vec3 heading = leader->pose.basis.forward;
    // Just ahead of its station, a ship eases off and lets the leader catch up. It never turns
    // back.
    float lead = -vec_dot(gap, heading);
    bool near = vec_length(gap) < 4 * PARKED_RANGE + leader->speed;
    Vec3 wanted = vec_along(leader->velocity, gap, 1 / STATION_SECONDS);
    float speed = vec_length(wanted);
    if (near && lead > -PARKED_RANGE) {
        speed = maxf(0, vec_dot(wanted, heading));
        wanted = vec_along(vec_across(wanted, heading), heading, maxf(speed, 2 * PARKED_RANGE));
    }
    Vec3 direction = steering_clear(world, ship, vec_unit(wanted), NO_SHIP);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    float aligned = vec_dot(direction, ship->pose.basis.forward);
    controls.throttle = throttle_for(ship, speed * ramp(aligned, -1, 0.8f));
    // A swerve is no use without the speed to carry it out.
    controls.throttle =
        maxf(controls.throttle, minf(1, 3 * vec_distance(direction, vec_unit(wanted))));
    controls.burner = aligned > 0.9f && speed > maxf(ship->speed, ship->hull->speed * 1.25f);
    if (near) {
        float tilt = vec_dot(leader->pose.basis.up, ship->pose.basis.right);
        controls.roll = stick_for(tilt / STATION_SECONDS + controls.yaw, ship->hull->turn_rate.z);
    }
    return controls;
}
