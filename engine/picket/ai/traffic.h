// Traffic rules for bulky ships, which cannot swerve. Each keeps a sphere clear to turn in, never
// flies faster than it can stop, and gives way to larger ships.
#pragma once

#include "picket/ai/steering.h"

// Whether the ship should stop for one that has right of way, rather than fly at this velocity.
bool traffic_must_give_way(const World *world, const Ship *ship, Vec3 velocity);

// For a ship with no room to turn, a velocity that reaches open space without turning or touching
// anything: ahead or astern, or any direction for a load. Zero if none is needed or possible.
Vec3 traffic_escape_velocity(const World *world, const Ship *ship);

// Cuts a large hull's throttle, and then its turn, if it could not otherwise stop in time. With no
// room to turn, the result moves it ahead or astern.
Controls traffic_limit_controls(const World *world, const Ship *ship, SteeringGoal steer,
                                Controls controls);
