// Ships that touch bounce apart and are hurt by how hard they met.
#pragma once

#include "sim/world.h"

void collision_step(World *world);

// What the ship has just flown.
Course collision_course(const Ship *ship);
