// Flying beside another ship.
#pragma once

#include "sim/world.h"

// Where a follower belongs, in its leader's frame, by the number in its mind.
Vec3 formation_station(const Ship *ship, const Ship *leader);

// Makes for a place in the leader's frame, and keeps it.
Controls formation_follow(const World *world, const Ship *ship, Route *route, const Ship *leader,
                          Vec3 station);

// Keeps its own station, which it opens out while the leader is turning hard or burning.
Controls formation_keep(const World *world, Ship *ship, const Ship *leader);
