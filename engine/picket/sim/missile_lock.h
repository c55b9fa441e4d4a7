// The missile seeker, which every ship with missiles has, and the launch that spends its lock.
#pragma once

#include "picket/sim/world.h"

#define SEEKER_GATE (28 * DEGREES) // from the nose
#define SEEKER_RANGE 1600.0f

void seeker_step(World *world, Ship *ship);

// 0 to 1, where it locks.
float seeker_progress(const MissileSeeker *seeker);

// A ship whose seeker is on this one, locked or not; or NULL.
const Ship *seeker_attacker(const World *world, const Ship *ship);
