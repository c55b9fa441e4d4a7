#include "sim/avoidance.h"

#include "sim/obstacles.h"

static const float LOOK_AHEAD_SECONDS = 2;
static const float FORESIGHT_SECONDS = 0.5f; // of another ship's turn
static const float BERTH = 22;               // metres to leave between two hulls
static const float PLAYER_BERTH = 40; // more, since nobody knows what the player will do next
static const float SWERVE = 3; // the weight of a certain collision, against 1 for the way ahead
static const float LARGEST_BALL = 120;

static const float RESPONSE_SECONDS = 0.45f; // before a ship's path follows its controls
static const float BRAKING_SHARE = 0.75f;    // of its acceleration, that it counts on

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

Vec3 avoidance_swerve(const World *world, const Ship *ship, ShipId ignored) {
    Vec3 push = {0};
    EACH_SHIP(other, world) {
        // Small craft make way for large ones, and everyone for the player.
        bool must_yield =
            other->seat == SEAT_PLAYER || hull_is_large(other->hull) || !hull_is_large(ship->hull);
        if (must_yield && other->hull->mesh.radius < LARGEST_BALL && other != ship &&
            other->id != ignored && other->host != ship->id) {
            push = vec_add(push, swerve_from(ship, other));
        }
    }
    return push;
}

static float stopping_distance(const Ship *ship, float speed) {
    return speed * RESPONSE_SECONDS +
           speed * speed / (2 * BRAKING_SHARE * ship->hull->acceleration);
}

static float speed_to_stop_in(const Ship *ship, float distance) {
    float braking = BRAKING_SHARE * ship->hull->acceleration;
    float slack = braking * RESPONSE_SECONDS;
    return sqrtf(slack * slack + 2 * braking * distance) - slack;
}

// How far it gets while turning to `direction`, or infinity if that is at least `reach`.
static float room_to_turn(const World *world, const Ship *ship, Vec3 way, Vec3 direction,
                          float reach, float width) {
    enum { LEGS = 8 };
    float seconds = reach / LEGS / maxf(ship->speed, 10);
    float turn = minf(ship->hull->turn_rate.x, ship->hull->turn_rate.y) * seconds;
    Leg leg = {.to = ship->pose.position, .width = width};
    for (int i = 0; i < LEGS; i++) {
        way = leg.end + seconds < RESPONSE_SECONDS ? way : vec_turned_toward(way, direction, turn);
        leg =
            (Leg){leg.to, vec_along(leg.to, way, reach / LEGS), width, leg.end, leg.end + seconds};
        if (!obstacles_allow(world, ship, leg)) {
            return reach * i / LEGS;
        }
    }
    return INFINITY;
}

float avoidance_speed(const World *world, const Ship *ship, Vec3 direction) {
    float width = ship->hull->mesh.radius * 0.6f + 8;
    float reach = stopping_distance(ship, ship->speed + ship->hull->acceleration / 2 + 5);
    float nearest =
        obstacles_nearest(world, ship, ship->pose.position, 2 * (reach + width)).distance;
    if (nearest >= 2 * (reach + width)) {
        return INFINITY;
    }
    width = minf(width, 0.9f * nearest);
    Vec3 way = vec_unit(vec_along(ship->velocity, ship->pose.basis.forward, 5));
    float room = minf(room_to_turn(world, ship, way, direction, reach, width),
                      room_to_turn(world, ship, way, way, reach, width));
    return room < INFINITY ? speed_to_stop_in(ship, room) : INFINITY;
}
