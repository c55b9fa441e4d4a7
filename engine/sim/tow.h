// Tow lines. A ship on the end of one is dragged, and has no use of its engines or guns unless
// it is the player's.
#pragma once

#include "sim/world.h"

#define TOW_LINE_LENGTH 170.0f

// What a tug does under the order to tow: reaches the load, hooks it, and hauls it to the place.
Controls tow_fly(World *world, Ship *tug);

// Drags every load, after the ships have moved. A line whose tug or load has gone is dropped.
void tow_step(World *world);

// Whether the bolt, coming from `from` in this tick, has hit a line. Enough hits part it.
bool tow_shoot_line(World *world, const Bolt *bolt, Vec3 from);

// Lets go of whatever it has on its line.
void tow_cast_off(World *world, Ship *tug);

// Puts its line on the part of the load that is nearest.
void tow_hook(Ship *tug, Ship *load);
