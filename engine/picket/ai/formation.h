// Flying beside another ship.
#pragma once

#include "picket/ai/steering.h"

// Gives it the first station beside its leader, if it has one, that no other follower holds.
void formation_take_station(const World *world, Ship *ship);

// Where a follower belongs, in its leader's frame, by the number in its mind.
Vec3 orders_formation_offset(const Ship *ship, const Ship *leader);

// Makes for a place in the leader's frame, and keeps it.
Controls formation_follow(const World *world, const Ship *ship, Route *route, const Ship *leader,
                          Vec3 station);

// If it is ahead of the player and might be turned onto or run down, sets a heading out to the side
// and returns true.
bool formation_give_way(const World *world, const Ship *ship, SteeringGoal *steer);

// Keeps its own station, which it opens out while the leader is turning hard or burning.
Controls formation_keep(const World *world, Ship *ship, const Ship *leader);
