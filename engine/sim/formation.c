#include "sim/formation.h"

#include "sim/steering.h"

// Pairs fly ahead of the beam, where the player can see them through the canopy. Across, the
// distances are between hulls.
static const Vec3 FIRST_PAIR = {27, -16, 125};
static const Vec3 EACH_FURTHER_PAIR = {20, 62, 90};

static const float CLOSING_SECONDS = 1.6f; // to make up a gap
static const float ROUNDING = 0.7f;        // how far round the leader to aim at a time
static const float NEAR_STATION = 240;     // metres, plus a second of the leader's flight
static const float LEVEL_WITH_STATION = 60;
static const float LEAST_HEADWAY = 120; // m/s that a ship steers as if it had, so it never sidles
static const float SWERVE_THROTTLE = 3; // for each radian of swerve
static const float BURNER_NEED = 1.25f; // times full speed

Vec3 formation_station(const Ship *ship, const Ship *leader) {
    int pair = ship->mind.station / 2;
    Vec3 station = vec_along(FIRST_PAIR, EACH_FURTHER_PAIR, pair);
    station.x += leader->hull->mesh.radius + ship->hull->mesh.radius;
    station.x *= ship->mind.station % 2 == 0 ? -1 : 1;
    return station;
}

// The next point to make for. A ship on the wrong side, as after its leader has rolled, works its
// way round the leader's line of flight and never cuts across it.
static Vec3 way_to_station(const Ship *ship, const Ship *leader, Vec3 station) {
    Vec3 here = pose_to_local(leader->pose, ship->pose.position);
    Vec3 out = vec3(station.x, station.y, 0);
    Vec3 round = vec_along(vec_unit(vec3(here.x, here.y, 0)), vec_unit(out), ROUNDING);
    Vec3 next = vec_scale(vec_unit(round), vec_length(out));
    return pose_to_world(leader->pose, vec3(next.x, next.y, station.z));
}

Controls formation_follow(const World *world, const Ship *ship, const Ship *leader, Vec3 station) {
    Course course =
        steering_course(world, ship, (Place){.point = way_to_station(ship, leader, station)});
    Vec3 gap = vec_scale(course.direction, course.metres);
    Vec3 wanted = vec_along(leader->velocity, gap, 1 / CLOSING_SECONDS);
    float speed = vec_length(wanted);

    // Level with its station or just past it, a ship eases off rather than turning back.
    Vec3 heading = leader->pose.basis.forward;
    bool near = course.metres < NEAR_STATION + leader->speed;
    if (near && vec_dot(gap, heading) < LEVEL_WITH_STATION) {
        speed = maxf(0, vec_dot(wanted, heading));
        wanted = vec_along(vec_across(wanted, heading), heading, maxf(speed, LEAST_HEADWAY));
    }
    Vec3 direction = steering_clear(world, ship, vec_unit(wanted), NO_SHIP);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    float aligned = vec_dot(direction, ship->pose.basis.forward);
    // A swerve is no use without the speed to carry it out.
    float swerve = vec_distance(direction, vec_unit(wanted));
    controls.throttle = maxf(steering_throttle(ship, speed * ramp(aligned, -1, 0.8f)),
                             minf(1, swerve * SWERVE_THROTTLE));
    controls.burner = aligned > 0.9f && speed > maxf(ship->speed, ship->hull->speed * BURNER_NEED);
    if (near) {
        float tilt = vec_dot(leader->pose.basis.up, ship->pose.basis.right);
        float roll_rate = tilt / CLOSING_SECONDS + controls.yaw;
        controls.roll = clampf(roll_rate / ship->hull->turn_rate.z, -1, 1);
    }
    return controls;
}
