#include "picket/ai/steering.h"

#include "picket/ai/collision_avoidance.h"
#include "picket/ai/route.h"
#include "picket/ai/traffic.h"
#include "picket/sim/flight_model.h"
#include "picket/sim/obstacles.h"

static const float CORRECTION_SECONDS = 2.5f * FLIGHT_TURN_LAG; // quick, with little overshoot
static const float BANK_ANGLE = 20 * DEGREES; // the ship banks into larger turns than this
static const float ASTERN_ANGLE = 160 * DEGREES;
static const float SWERVE_THROTTLE = 3; // for each radian of swerve
static const float STOPPING_MARGIN = 3;
static const float ABOVE_PART = 60;
static const float WEAVE_SECONDS = 3.4f;

static Controls point_nose(const Ship *ship, Vec3 direction, Vec3 direction_rate) {
    Vec3 local = basis_to_local(ship->pose.basis, direction);
    Vec3 drift = basis_to_local(ship->pose.basis, direction_rate);
    Vec3 rate = ship->hull->turn_rate;
    float sideways = sqrtf(local.x * local.x + local.y * local.y);
    float angle = maths_atan2(sideways, local.z);
    Vec3 way = sideways > 1e-6f ? vec_scale(local, 1 / sideways) : vec3(0, 1, 0);
    // A capital ship turns round level. Over the top, it would end upside down.
    if (ship->hull->role == ROLE_CAPITAL && angle > ASTERN_ANGLE) {
        way = vec3(local.x < 0 ? -1 : 1, 0, 0);
    }

    float pitch = (way.y * angle / CORRECTION_SECONDS + drift.y) / rate.x;
    float yaw = (way.x * angle / CORRECTION_SECONDS + drift.x) / rate.y;
    float excess = maxf(1, maxf(fabsf(pitch), fabsf(yaw)));
    Controls controls = {.pitch = pitch / excess, .yaw = yaw / excess};
    if (angle > BANK_ANGLE && !hull_is_large(ship->hull)) {
        controls.roll = clampf(way.x, -1, 1) * 0.6f;
    }
    return controls;
}

Vec3 steering_direction_rate(const Ship *ship, Vec3 position, Vec3 velocity) {
    Vec3 offset = vec_sub(position, ship->pose.position);
    Vec3 crossing = vec_reject(vec_sub(velocity, ship->velocity), vec_normalize(offset));
    return vec_scale(crossing, 1 / maxf(vec_length(offset), 1));
}

Controls steering_fly(const World *world, const Ship *ship, SteeringGoal steer) {
    if (vec_length(steer.direction) == 0) {
        return (Controls){0};
    }
    float parking_in = steer.is_parking ? steer.metres : INFINITY;
    Vec3 direction = vec_normalize(
        vec_add(steer.direction, avoidance_swerve(world, ship, steer.ignored, parking_in)));
    Controls controls = point_nose(ship, direction, steer.direction_rate);
    float top = maxf(ship_top_speed(ship), 1);
    // A swerve needs some speed to have any effect.
    float swerve = hull_is_large(ship->hull) ? 0 : vec_distance(direction, steer.direction);
    float swerving =
        minf(swerve * SWERVE_THROTTLE, sqrtf(ship->hull->acceleration * parking_in) / (2 * top));
    controls.throttle = clampf(maxf(steer.speed / top, swerving), 0, 1);
    controls.burner = steer.burner;
    return ship_is_bulky(ship) ? traffic_limit_controls(world, ship, steer, controls)
                               : avoidance_limit_controls(world, ship, controls);
}

SteeringGoal steering_run(const World *world, const Ship *ship, Vec3 direction) {
    return (SteeringGoal){.direction = route_open_direction(world, ship, direction),
                          .speed = INFINITY};
}

SteeringGoal steering_break(const World *world, const Ship *ship) {
    SteeringGoal steer = steering_run(world, ship, ship->pose.basis.up);
    steer.burner = true;
    return steer;
}

Vec3 steering_stopping_point(const World *world, const Ship *ship, ShipOrPoint place) {
    const Ship *host = world_present_ship(world, place.ship);
    Vec3 here = ship->pose.position;
    float width = obstacles_preferred_clearance(ship);
    Vec3 end = world_place_position(world, place);
    if (host && host->host != NO_SHIP) {
        end =
            vec_add_scaled(end, host->pose.basis.up, host->hull->mesh.radius + width + ABOVE_PART);
    } else if (host && ship_is_vessel(host)) {
        end = ship_nearest_point(host, here);
        return vec_add_scaled(end, vec_direction(end, here), minf(width, vec_distance(end, here)));
    }
    return end;
}

SteeringGoal steering_course(const World *world, const Ship *ship, Route *route,
                             ShipOrPoint place) {
    const Ship *host = world_present_ship(world, place.ship);
    Vec3 end = steering_stopping_point(world, ship, place);
    if (!host || !ship_is_vessel(host)) {
        float width = obstacles_preferred_clearance(ship);
        NearestPoint wall = obstacles_nearest(world, ship, end, width);
        if (wall.distance < width) {
            end = vec_add_scaled(wall.point, vec_direction(wall.point, end),
                                 copysignf(width, wall.distance));
        }
    }
    SteeringGoal steer = steering_course_to(world, ship, route, end);
    steer.ignored = place.ship;
    return steer;
}

SteeringGoal steering_course_to(const World *world, const Ship *ship, Route *route, Vec3 end) {
    Vec3 here = ship->pose.position;
    Vec3 next = route_follow(world, ship, route, end);
    SteeringGoal steer = {.metres = route->blocked ? 0 : vec_distance(here, end),
                          .direct = route->count == 0 && !route->blocked};
    if (steer.metres > STOPPING_MARGIN) {
        steer.direction = vec_direction(here, next);
        // Slow enough to stop in time, and to turn within the remaining distance without circling.
        float off_nose = vec_angle(ship->pose.basis.forward, steer.direction);
        float turning =
            ship->hull->turn_rate.y * vec_distance(here, next) / maxf(2 * off_nose, 0.1f);
        float to_go = vec_distance(here, next) + vec_distance(next, end) - STOPPING_MARGIN;
        steer.speed = minf(sqrtf(flight_acceleration(ship) * to_go),
                           ship_is_towed(ship) ? INFINITY : turning);
    }
    return steer;
}

Vec3 steering_weave(const World *world, const Ship *ship, Vec3 direction, float angle) {
    float phase =
        2 * PI * (world->tick + ship->id % WORLD_MAX_SHIPS * 71) * TICK_SECONDS / WEAVE_SECONDS;
    Vec3 offset = {angle * maths_sin(phase), angle * maths_cos(phase * 0.7f), 1};
    return vec_normalize(basis_to_world(basis_facing(direction), offset));
}
