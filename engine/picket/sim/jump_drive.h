// The player's jump drive. The player holds the key, with no hostile near, until the drive has spun
// up. Inside an open ring it warps instead.
#pragma once

#include "picket/sim/world.h"

void drive_step(World *world, bool key_held);

// 0 to 1.
float drive_charge(const JumpDrive *drive);

// Rounded up. 0 inside a ring, as a cooling drive can still warp.
int drive_cooling_seconds(const World *world);

// The nearest hostile that could block the drive, if its hull is within this range of the player's.
const Ship *drive_nearest_threat(const World *world, float range);
