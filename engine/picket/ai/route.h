// Finding a way round, between and inside large hulls.
#pragma once

#include "picket/sim/world.h"

#define ROUTE_TOLERANCE                                                                            \
    6.0f // metres by which a bulky ship may miss a turn, and which its route allows for

// How far short of a dead end its bow may meet something; 0 for a small craft.
float route_bow_margin(const Ship *ship);

// The next point to make for on the way to `goal`, which is `goal` itself if nothing is in the way.
// It plans a new route when the old one no longer serves.
Vec3 route_follow(const World *world, const Ship *ship, Route *route, Vec3 goal);

// The direction nearest to `wanted` in which there is room to run.
Vec3 route_open_direction(const World *world, const Ship *ship, Vec3 wanted);

// Its work is bounded. If that runs out, the route goes as near to the goal as was found.
Route route_search(const World *world, const Ship *ship, Vec3 goal);
