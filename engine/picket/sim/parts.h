// Turrets and nodes. Each is a Ship that rides on its host, and leaves the sky when the host does.
#pragma once

#include "picket/sim/world.h"

// The part at this index in the host's hull. The world must have room for it.
Ship *parts_spawn(World *world, const Ship *host, int index);

// Where it belongs on its host now.
Pose parts_pose(const World *world, const Ship *part);

// Carries each along with its host, and works the turrets.
void parts_step(World *world);
