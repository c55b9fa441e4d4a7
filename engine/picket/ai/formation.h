// Formation flying. A station is a follower's position relative to its leader.
#pragma once

#include "picket/ai/steering.h"

// Flies to `station`, a position in the leader's frame, and holds it.
Controls formation_follow(const World *world, const Ship *ship, Route *route, const Ship *leader,
                          Vec3 station);

// If the ship is in the player's path, sets `steer` to get out of the way and returns true.
bool formation_give_way(const World *world, const Ship *ship, SteeringGoal *steer);

// Holds the ship's own station, farther out while the leader turns hard or uses the burner.
Controls formation_keep(const World *world, Ship *ship, const Ship *leader);
