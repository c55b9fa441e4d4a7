#include "picket/ai/formation.h"

#include "picket/sim/obstacles.h"
#include "picket/sim/orders.h"

static const float GENTLE_TURN = 12 * DEGREES; // a second
static const float HARD_TURN = 30 * DEGREES;
static const float LOOSENING_SECONDS = 0.3f;
static const float TIGHTENING_SECONDS = 9;
static const float CONFINED_RANGE = 300; // this near a large hull, followers drop behind the leader

static const float PREDICTION_SECONDS = 0.4f;
static const float SIDE_GAP = 60;
static const float KEEP_CLEAR_CONE =
    0.6f; // tangent of the cone that is kept clear ahead of a turning leader

static const float CLOSING_SECONDS = 1.6f; // to close a gap
static const float CIRCLING_RATE = 0.7f;   // how far round the leader to aim at a time
static const float NEAR_STATION = 240;     // metres, plus a second of the leader's flight
static const float LEVEL_WITH_STATION = 60;
static const float MIN_STEERING_SPEED =
    120; // m/s assumed when steering, so a slow ship never turns sideways
static const float BURNER_THRESHOLD = 1.25f; // times full speed

// The next point to fly to. A ship on the wrong side, as after its leader has rolled, circles the
// leader's line of flight and never crosses it.
static Vec3 way_to_station(const Ship *ship, const Ship *leader, Vec3 station) {
    Vec3 here = pose_to_local(leader->pose, ship->pose.position);
    Vec3 out = vec3(station.x, station.y, 0);
    Vec3 round =
        vec_add_scaled(vec_normalize(vec3(here.x, here.y, 0)), vec_normalize(out), CIRCLING_RATE);
    Vec3 next = vec_scale(vec_normalize(round), vec_length(out));
    return pose_to_world(leader->pose, vec3(next.x, next.y, station.z));
}

Controls formation_follow(const World *world, const Ship *ship, Route *route, const Ship *leader,
                          Vec3 station) {
    Vec3 point = way_to_station(ship, leader, station);
    // If a wall is between the leader and the station, follow directly behind the leader.
    PathSegment across = {
        .from = leader->pose.position, .to = point, .width = ship->hull->mesh.radius};
    if (!hull_is_large(leader->hull) && !obstacles_path_is_clear(world, ship, across)) {
        SteeringGoal astern =
            steering_course(world, ship, route, (ShipOrPoint){.point = leader->pose.position});
        astern.speed = minf(astern.speed, (astern.metres - vec_length(station)) / CLOSING_SECONDS);
        return steering_fly(world, ship, astern);
    }
    SteeringGoal course = steering_course(world, ship, route, (ShipOrPoint){.point = point});
    if (!course.direct) {
        return steering_fly(world, ship, course);
    }
    Vec3 gap = vec_scale(course.direction, course.metres);
    Vec3 wanted = vec_add_scaled(leader->velocity, gap, 1 / CLOSING_SECONDS);
    float speed = vec_length(wanted);

    // A ship that is level with its station, or just past it, slows down and does not turn back.
    Vec3 ahead = leader->pose.basis.forward;
    bool near = course.metres < NEAR_STATION + leader->speed;
    if (near && vec_dot(gap, ahead) < LEVEL_WITH_STATION) {
        speed = maxf(0, vec_dot(wanted, ahead));
        wanted = vec_add_scaled(vec_reject(wanted, ahead), ahead, maxf(speed, MIN_STEERING_SPEED));
    }
    SteeringGoal steer = {.direction = vec_normalize(wanted)};
    float aligned = vec_dot(steer.direction, ship->pose.basis.forward);
    steer.speed = speed * ramp(aligned, -1, 0.8f);
    steer.burner =
        aligned > 0.9f && speed > maxf(ship->speed, ship->hull->speed * BURNER_THRESHOLD);
    Controls controls = steering_fly(world, ship, steer);
    if (near) {
        float tilt = vec_dot(leader->pose.basis.up, ship->pose.basis.right);
        float roll_rate = tilt / CLOSING_SECONDS + controls.yaw;
        controls.roll = clampf(roll_rate / ship->hull->turn_rate.z, -1, 1);
    }
    return controls;
}

bool formation_give_way(const World *world, const Ship *ship, SteeringGoal *steer) {
    const Ship *leader = world_player(world);
    Basis soon = basis_rotate(leader->pose.basis, vec_scale(leader->spin, PREDICTION_SECONDS));
    Vec3 offset = vec_sub(ship->pose.position, leader->pose.position);
    float ahead = vec_dot(offset, soon.forward);
    Vec3 aside = vec_reject(offset, soon.forward);
    float manoeuvring = leader->burning ? 1 : ramp(ship->ai.looseness, 0.5f, 0.8f);
    float needed = leader->hull->mesh.radius + ship->hull->mesh.radius +
                   manoeuvring * (SIDE_GAP + maxf(ahead, 0) * KEEP_CLEAR_CONE);
    if (ahead < -SIDE_GAP * manoeuvring || ahead > NEAR_STATION + leader->speed / 2 ||
        vec_length(aside) > needed) {
        return false;
    }
    // Near the centre line, prefer the side that the ship is already moving to.
    aside = vec_add_scaled(aside, vec_reject(ship->velocity, soon.forward), PREDICTION_SECONDS);
    *steer = steering_run(world, ship,
                          vec_normalize(vec_add_scaled(vec_normalize(aside), soon.forward, 0.6f)));
    steer->burner = leader->burning || leader->speed > ship->speed + SIDE_GAP;
    return true;
}

Controls formation_keep(const World *world, Ship *ship, const Ship *leader) {
    AiState *ai = &ship->ai;
    float turn = vec_length(vec3(leader->spin.x, leader->spin.y, 0));
    bool confined =
        obstacles_nearest(world, leader, leader->pose.position, CONFINED_RANGE).distance <
        CONFINED_RANGE;
    bool is_far = vec_distance(ship->pose.position, leader->pose.position) > 4 * NEAR_STATION;
    float wanted = leader->burning || is_far || (confined && leader->speed > 0)
                       ? 1
                       : ramp(turn, GENTLE_TURN, HARD_TURN);
    float seconds = wanted > ai->looseness ? LOOSENING_SECONDS : TIGHTENING_SECONDS;
    ai->looseness = approach(ai->looseness, wanted, TICK_SECONDS / seconds);
    SteeringGoal steer;
    if (leader->pilot == PILOT_PLAYER && formation_give_way(world, ship, &steer)) {
        return steering_fly(world, ship, steer);
    }
    return formation_follow(world, ship, &ai->route, leader, orders_formation_offset(ship, leader));
}
