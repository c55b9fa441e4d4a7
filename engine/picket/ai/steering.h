// Stick and throttle work that every computer pilot shares, the autopilots included.
#pragma once

#include "picket/sim/world.h"

// What a pilot would like to do.
typedef struct SteeringGoal {
    Vec3 direction;      // zero to stop where it is
    Vec3 direction_rate; // how the direction changes each second
    float speed;
    bool burner;
    ShipId ignored; // a ship not to swerve from, since she has her own plans for it

    // From steering_course only.
    float metres;    // to where it should stop, in a straight line
    bool direct;     // with no hull to go round
    bool is_parking; // it will really stop there, so need not swerve from what is parked beyond
} SteeringGoal;

// Flies it, swerving from small craft, and never so fast that it could not stop short of a large
// hull. It does not steer round those: that is for whoever chooses the direction.
Controls steering_fly(const World *world, const Ship *ship, SteeringGoal steer);

// Flat out, in this direction or the nearest that has room.
SteeringGoal steering_run(const World *world, const Ship *ship, Vec3 direction);

// The hardest turn that it can make, on the burner: the way to shake off a missile.
SteeringGoal steering_break(const World *world, const Ship *ship);

// Where a ship stops for a place: on a point, beside a ship, above a part or in the middle of a
// ring.
Vec3 steering_stopping_point(const World *world, const Ship *ship, Waypoint place);

// The way to a point, at a speed that will stop there.
SteeringGoal steering_course_to(const World *world, const Ship *ship, Route *route, Vec3 end);

// The same for a place's stopping point, moved out from any hull that it is too near.
SteeringGoal steering_course(const World *world, const Ship *ship, Route *route, Waypoint place);

// How the direction to something changes each second.
Vec3 steering_direction_rate(const Ship *ship, Vec3 position, Vec3 velocity);

// `direction`, thrown off by up to this angle in a corkscrew that differs from ship to ship.
Vec3 steering_weave(const World *world, const Ship *ship, Vec3 direction, float angle);
