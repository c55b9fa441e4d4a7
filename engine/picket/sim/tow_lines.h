// Tow lines. A towed ship cannot use its engines or guns, unless it is the player's. The route and
// parking spot are planned for the load, and its tugs fly ahead of it.
#pragma once

#include "picket/sim/world.h"

// From the hook to the tug's middle, when the line is taut.
float tow_line_length(const Ship *tug);

// Drops each line whose tug or load has gone, and notes which ships are still in tow.
void tow_update_lines(World *world);

// Moves every load, after the other ships have moved.
void tow_step(World *world);

// Damages a line that the bolt hit on its way from `from`. Returns whether there was one.
bool tow_shoot_line(World *world, const Bolt *bolt, Vec3 from);

// Releases the tug's load, if it has one.
void tow_release(World *world, Ship *tug);

// Attaches the tug's line to the nearest point on the load.
void tow_hook(Ship *tug, Ship *load);
