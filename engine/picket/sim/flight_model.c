#include "picket/sim/flight_model.h"

static const float BURNER_SECONDS = 7;
static const float REFUEL_SECONDS = 14;
static const float RELIGHT_FUEL = 0.25f; // an empty burner stays off until it has this much

static const float BURNER_ACCELERATION = 2; // times the usual acceleration
static const float TOW_ACCELERATION = 30;

float flight_cruising_speed(const Ship *ship) {
    return ship_is_towed(ship) ? FLIGHT_TOW_SPEED : ship_top_speed(ship);
}

float flight_acceleration(const Ship *ship) {
    return ship_is_towed(ship) ? TOW_ACCELERATION : ship->hull->acceleration;
}

Vec3 flight_stopping_offset(const Ship *ship, Vec3 velocity) {
    float braking = vec_length(velocity) / (flight_acceleration(ship) * FLIGHT_BRAKING_SHARE);
    return vec_scale(velocity, FLIGHT_DRIFT_LAG + braking / 2);
}

float flight_speed_after(const Ship *ship, Controls controls, float seconds) {
    const Hull *hull = ship->hull;
    float wanted = controls.burner ? hull->burner_speed : controls.throttle * ship_top_speed(ship);
    float push = hull->acceleration * (controls.burner ? BURNER_ACCELERATION : 1);
    return approach(ship->speed, wanted, push * seconds);
}

Vec3 flight_nose_after(const Ship *ship, Controls controls, float seconds) {
    Vec3 rates = {controls.pitch * ship->hull->turn_rate.x, controls.yaw * ship->hull->turn_rate.y,
                  0};
    Vec3 turn = vec_add_scaled(vec_scale(rates, seconds), ship->spin, FLIGHT_TURN_LAG);
    return basis_rotate(ship->pose.basis, turn).forward;
}

// Without this, a spin would decay into denormal numbers, which are slow.
static Vec3 snap_to_zero(Vec3 v) {
    return vec_dot(v, v) < 1e-10f ? vec3(0, 0, 0) : v;
}

static void turn(Ship *ship) {
    Vec3 rate = ship->hull->turn_rate;
    const Controls *stick = &ship->controls;
    Vec3 wanted = vec3(stick->pitch * rate.x, stick->yaw * rate.y, stick->roll * rate.z);
    ship->spin = snap_to_zero(vec_lerp(ship->spin, wanted, TICK_SECONDS / FLIGHT_TURN_LAG));
    ship->pose.basis = basis_rotate(ship->pose.basis, vec_scale(ship->spin, TICK_SECONDS));
}

static void update_burner(Ship *ship) {
    ship->burner_empty = ship->fuel < (ship->burner_empty ? RELIGHT_FUEL : 1e-6f);
    ship->burning = ship->controls.burner && !ship->burner_empty &&
                    ship->hull->burner_speed > ship->hull->speed;
    float flow = ship->burning ? -1 / BURNER_SECONDS
                               : ship_recharge_rate(ship, POWER_ENGINES) / REFUEL_SECONDS;
    ship->fuel = clampf(ship->fuel + flow * TICK_SECONDS, 0, 1);
}

void flight_step(Ship *ship) {
    const Hull *hull = ship->hull;
    ship->previous_pose = ship->pose;
    turn(ship);
    update_burner(ship);

    float wanted = ship->burning ? maxf(hull->burner_speed, ship_top_speed(ship))
                                 : ship->controls.throttle * ship_top_speed(ship);
    float push = hull->acceleration * (ship->burning ? BURNER_ACCELERATION : 1);
    ship->speed = approach(ship->speed, wanted, push * TICK_SECONDS);

    Vec3 heading = vec_scale(ship->pose.basis.forward, ship->speed);
    ship->velocity =
        snap_to_zero(vec_lerp(ship->velocity, heading, TICK_SECONDS / FLIGHT_DRIFT_LAG));
    ship->pose.position = vec_add_scaled(ship->pose.position, ship->velocity, TICK_SECONDS);
}
