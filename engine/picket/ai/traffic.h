// How bulky ships keep clear of each other. They cannot swerve, so each keeps clear a ball that it
// can turn round in, never goes faster than it can stop, and gives way to larger ships.
#pragma once

#include "picket/ai/steering.h"

// Whether the ship should stop for one that has right of way, rather than fly at this velocity.
bool traffic_must_give_way(const World *world, const Ship *ship, Vec3 velocity);

// If other ships crowd it, the velocity that takes it to open space without turning or touching
// anything: ahead or astern, or any way for a load. Otherwise, or if there is no such way, zero.
Vec3 traffic_escape_velocity(const World *world, const Ship *ship);

// The controls of a large hull, with the throttle and then the turn taken off if it could not
// otherwise stop in time. With no room to turn, they take it ahead or astern.
Controls traffic_limit_controls(const World *world, const Ship *ship, SteeringGoal steer,
                                Controls controls);
