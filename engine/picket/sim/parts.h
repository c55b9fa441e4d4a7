// Turrets and nodes. Each is a Ship that is attached to a host, and leaves when the host does.
#pragma once

#include "picket/sim/world.h"

// Spawns the part at this index in the host's hull. The world must have a free slot.
Ship *parts_spawn(World *world, const Ship *host, int index);

// The part's pose in the world, from its host's current pose.
Pose parts_pose(const World *world, const Ship *part);

// Moves each part with its host, and aims and fires the turrets.
void parts_step(World *world);
