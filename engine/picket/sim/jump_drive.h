// The player's jump drive: hold the key, with no hostile near, until it has spun up. In the throat
// of an open ring it warps instead.
#pragma once

#include "picket/sim/world.h"

enum { DRIVE_SPIN_TICKS = 156 }; // 2.6 s
#define DRIVE_CLEARANCE 700.0f   // metres, to the hostile's hull

void drive_step(World *world, bool key_held);

// 0 to 1.
float drive_charge(const JumpDrive *drive);

// The direction from the player that leads away from the hostiles nearby.
Vec3 objectives_escape_direction(const World *world);
