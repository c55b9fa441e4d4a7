// Flying beside another ship.
#pragma once

#include "picket/ai/steering.h"

// Makes for a place in the leader's frame, and keeps it.
Controls formation_follow(const World *world, const Ship *ship, Route *route, const Ship *leader,
                          Vec3 station);

// If it is ahead of the player and might be turned onto or run down, sets a heading out to the side
// and returns true.
bool formation_give_way(const World *world, const Ship *ship, SteeringGoal *steer);

// Keeps its own station, which it opens out while the leader is turning hard or burning.
Controls formation_keep(const World *world, Ship *ship, const Ship *leader);
