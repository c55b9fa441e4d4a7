#include "picket/ai/traffic.h"

#include "picket/sim/flight_model.h"
#include "picket/sim/free_space.h"
#include "picket/sim/obstacles.h"

static const float PASSING_GAP = 10; // between two ships that pass without giving way
static const float PREDICTION_SECONDS = 20;
static const float MANOEUVRING_SPEED = 0.5f; // of its cruising speed
static const float SHARP_TURN = 45 * DEGREES;
enum { EXIT_STEPS = 12, EXIT_STEPS_PER_RADIUS = 4 };

// The order is total, so no two ships can wait for each other.
static bool has_right_of_way(const Ship *ship, const Ship *over) {
    return ship_clearance_radius(ship) > ship_clearance_radius(over) ||
           (ship_clearance_radius(ship) == ship_clearance_radius(over) && ship < over);
}

static bool would_meet(const Ship *ship, Vec3 velocity, const Ship *other) {
    Vec3 offset = vec_sub(other->pose.position, ship->pose.position);
    float touching = ship_clearance_radius(ship) + ship_clearance_radius(other);
    if (vec_length(offset) < touching) {
        return true;
    }
    float seconds = minf(PREDICTION_SECONDS, minf(ship->ai.trip.seconds, other->ai.trip.seconds));
    Vec3 change = vec_scale(vec_sub(other->ai.trip.velocity, velocity), seconds);
    float share = raycast_sphere(touching + PASSING_GAP, offset, vec_add(offset, change));
    // Stopping would not help a ship that is being overtaken.
    return share != RAYCAST_MISS && vec_dot(vec_add_scaled(offset, change, share), velocity) > 0;
}

bool traffic_must_give_way(const World *world, const Ship *ship, Vec3 velocity) {
    for (int i = 0; i < world->obstacle_count + world->craft_count; i++) {
        const Ship *other = world_present_ship(world, world->obstacles[i]);
        if (other && ship_is_bulky(other) && has_right_of_way(other, ship) &&
            world_is_under_way(world, other) && vec_length(other->ai.trip.velocity) > 0 &&
            other->id != ship->ai.trip.place.ship && would_meet(ship, velocity, other)) {
            return true;
        }
    }
    return false;
}

static bool can_stop_after(const World *world, const Ship *ship, Controls controls) {
    float speed = flight_speed_after(ship, controls, FLIGHT_REACTION_SECONDS);
    return speed == 0 ||
           obstacles_can_stop(
               world, ship,
               vec_scale(flight_nose_after(ship, controls, FLIGHT_REACTION_SECONDS), speed));
}

// Whether the ship would have no room to turn at this point.
typedef bool LacksRoomTest(const World *world, const Ship *ship, Vec3 point);

// The straight move in this direction that gives the ship room to turn, or zero if the move would
// touch something.
static Vec3 move_to_open_space(const World *world, const Ship *ship, Vec3 direction,
                               LacksRoomTest *lacks_room) {
    Vec3 step = vec_scale(direction, ship_clearance_radius(ship) / EXIT_STEPS_PER_RADIUS);
    int steps = 1;
    while (steps < EXIT_STEPS &&
           lacks_room(world, ship, vec_add_scaled(ship->pose.position, step, steps))) {
        steps++;
    }
    Vec3 travel = vec_scale(step, steps);
    return obstacles_allow_slide(world, ship, travel) ? travel : vec3(0, 0, 0);
}

// Ahead or astern, whichever is clear. `prefers_astern` decides if both are.
static Vec3 way_out_under_power(const World *world, const Ship *ship, bool prefers_astern,
                                LacksRoomTest *lacks_room) {
    Vec3 first = vec_scale(ship->pose.basis.forward, prefers_astern ? -1 : 1);
    Vec3 travel = move_to_open_space(world, ship, first, lacks_room);
    return vec_length(travel) > 0
               ? travel
               : move_to_open_space(world, ship, vec_scale(first, -1), lacks_room);
}

// A load can be pulled in any direction. It keeps its current one, or else takes the clear one that
// is nearest to its destination.
static Vec3 way_out_in_tow(const World *world, const Ship *load) {
    Vec3 begun = load->ai.trip.velocity;
    Vec3 best = vec_length(begun) > 0
                    ? move_to_open_space(world, load, vec_normalize(begun), obstacles_block_turn)
                    : begun;
    if (vec_length(best) > 0) {
        return best;
    }
    Vec3 wanted = vec_direction(load->pose.position, load->ai.trip.spot);
    for (int i = 0; i < SPACE_DIRECTIONS; i++) {
        Vec3 direction = basis_to_world(load->pose.basis, space_direction(i));
        if (vec_length(best) == 0 ||
            vec_dot(direction, wanted) > vec_dot(vec_normalize(best), wanted)) {
            Vec3 travel = move_to_open_space(world, load, direction, obstacles_block_turn);
            best = vec_length(travel) > 0 ? travel : best;
        }
    }
    return best;
}

static Vec3 velocity_for(const Ship *ship, Vec3 travel) {
    float speed = minf(sqrtf(flight_acceleration(ship) * vec_length(travel)),
                       flight_cruising_speed(ship) * MANOEUVRING_SPEED);
    return vec_scale(vec_normalize(travel), speed);
}

Vec3 traffic_escape_velocity(const World *world, const Ship *ship) {
    if (!obstacles_block_turn(world, ship, ship->pose.position)) {
        return vec3(0, 0, 0);
    }
    return velocity_for(
        ship, ship_is_towed(ship)
                  ? way_out_in_tow(world, ship)
                  : way_out_under_power(world, ship, ship->speed < 0, obstacles_block_turn));
}

// In a passage that is too narrow to turn in, the ship moves along it until there is room.
static Vec3 way_along_passage(const World *world, const Ship *ship, SteeringGoal steer) {
    float angle = vec_angle(ship->pose.basis.forward, steer.direction);
    bool is_nearly_there = steer.is_parking && steer.metres < ship_clearance_radius(ship);
    if (angle < SHARP_TURN || is_nearly_there ||
        !obstacles_in_narrow_passage(world, ship, ship->pose.position)) {
        return vec3(0, 0, 0);
    }
    bool prefers_astern = ship->speed < 0 || angle > PI - SHARP_TURN;
    return velocity_for(
        ship, way_out_under_power(world, ship, prefers_astern, obstacles_in_narrow_passage));
}

Controls traffic_limit_controls(const World *world, const Ship *ship, SteeringGoal steer,
                                Controls controls) {
    if (ship->hull->speed == 0) {
        return controls;
    }
    Vec3 escape_velocity = traffic_escape_velocity(world, ship);
    escape_velocity =
        vec_length(escape_velocity) > 0 ? escape_velocity : way_along_passage(world, ship, steer);
    if (vec_length(escape_velocity) > 0) {
        return (Controls){.throttle = vec_dot(escape_velocity, ship->pose.basis.forward) /
                                      ship_top_speed(ship)};
    }
    Controls braking = controls;
    braking.throttle = 0;
    braking.burner = false;
    return can_stop_after(world, ship, controls)  ? controls
           : can_stop_after(world, ship, braking) ? braking
                                                  : (Controls){0};
}
