// The player's choice of target and of objective marker.
#pragma once

#include "sim/world.h"

// Obeys the command. With no target, it takes the nearest hostile by itself.
void targeting_step(World *world, Command command);

// The objective whose marker is shown, or NULL.
const Objective *targeting_objective(const World *world);

// Where that objective's marker is. Returns false if it has none just now.
bool targeting_marker(const World *world, const Objective *objective, Vec3 *at);
