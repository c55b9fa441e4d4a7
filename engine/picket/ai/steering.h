// Turns a wanted direction and speed into Controls, for computer pilots and autopilots.
#pragma once

#include "picket/sim/world.h"

// Where and how fast a pilot wants to fly.
typedef struct SteeringGoal {
    Vec3 direction;      // zero to stop where it is
    Vec3 direction_rate; // how the direction changes each second
    float speed;
    bool burner;
    ShipId ignored; // a ship not to swerve from, such as the pilot's target

    // From steering_course only.
    float metres;    // to where it should stop, in a straight line
    bool direct;     // no hull is in the way
    bool is_parking; // the ship will stop there, so it need not avoid ships parked beyond
} SteeringGoal;

// Steers for the goal, swerves from small craft, and limits speed so that the ship can stop short
// of large hulls. Routing round large hulls is up to the caller.
Controls steering_fly(const World *world, const Ship *ship, SteeringGoal steer);

// Full speed in this direction, or in the nearest direction that is open.
SteeringGoal steering_run(const World *world, const Ship *ship, Vec3 direction);

// The hardest possible turn on the burner, to shake off a missile.
SteeringGoal steering_break(const World *world, const Ship *ship);

// Where a ship stops for a place: on a point, beside a ship, above a part or in the middle of a
// ring.
Vec3 steering_stopping_point(const World *world, const Ship *ship, ShipOrPoint place);

// Follows a route to a point, at a speed that will stop there.
SteeringGoal steering_course_to(const World *world, const Ship *ship, Route *route, Vec3 end);

// The same for a place's stopping point, moved out from any hull that it is too near.
SteeringGoal steering_course(const World *world, const Ship *ship, Route *route, ShipOrPoint place);

// How the direction to something changes each second.
Vec3 steering_direction_rate(const Ship *ship, Vec3 position, Vec3 velocity);

// Offsets `direction` by up to `angle`, in a corkscrew whose phase differs from ship to ship.
Vec3 steering_weave(const World *world, const Ship *ship, Vec3 direction, float angle);
