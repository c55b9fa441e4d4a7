// Plans a route by A* over the open space itself, so hulls need no map and can be put together in
// any way. The space is cut into cubes as the search goes: big ones in the open, small ones in a
// gap.
#pragma once

#include "picket/sim/world.h"

// Its work is bounded. If that runs out, the route goes as near to the goal as was found.
Route route_search(const World *world, const Ship *ship, Vec3 goal);
