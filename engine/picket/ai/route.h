// Pathfinding round, between and inside large hulls.
#pragma once

#include "picket/sim/world.h"

#define ROUTE_TOLERANCE 6.0f // metres by which a bulky ship may miss a waypoint

// How far short of a dead end the ship's bow may touch something; 0 for a small craft.
float route_bow_margin(const Ship *ship);

// The next point to fly to on the way to `goal`, which is `goal` itself if nothing is in the way.
// Plans a new route when the old one is no longer valid.
Vec3 route_follow(const World *world, const Ship *ship, Route *route, Vec3 goal);

// The unobstructed direction that is nearest to `wanted`.
Vec3 route_open_direction(const World *world, const Ship *ship, Vec3 wanted);

// The search is bounded. If it runs out of steps, the route goes as near to the goal as it found.
Route route_search(const World *world, const Ship *ship, Vec3 goal);
