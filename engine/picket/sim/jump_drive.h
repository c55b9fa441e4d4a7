// The player's jump drive: hold the key, with no hostile near, until it has spun up. In the throat
// of an open ring it warps instead.
#pragma once

#include "picket/sim/world.h"

void drive_step(World *world, bool key_held);

// 0 to 1.
float drive_charge(const JumpDrive *drive);
