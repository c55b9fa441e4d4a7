// Tow lines. A ship on the end of one has no use of its engines or guns, unless it is the player's.
// The route and the berth are planned for the load, and its tugs keep station ahead of it.
#pragma once

#include "picket/sim/world.h"

// From the hook to the tug's middle, when the line is taut.
float tow_line_length(const Ship *tug);

// Drops each line whose tug or load has gone, and notes which ships are still in tow.
void tow_update_lines(World *world);

// Moves every load, after the other ships have moved.
void tow_step(World *world);

// Whether the bolt, coming from `from` in this tick, has hit a line. Enough hits part it.
bool tow_shoot_line(World *world, const Bolt *bolt, Vec3 from);

// Lets go of whatever it has on its line.
void tow_release(World *world, Ship *tug);

// Puts its line on the part of the load that is nearest.
void tow_hook(Ship *tug, Ship *load);
