// Ships that are docked with another, or on the last stretch in or out. Such a ship is *attached*:
// it moves in its host's frame, not by its engines. ai/pilot.c flies it to the start of that
// stretch.
#pragma once

#include "picket/sim/world.h"

// A free berth on the host: in its hangar, on its hull, or alongside. It is on the ship's side.
Berth docking_choose_berth(const World *world, const Ship *ship, const Ship *host);

// Attaches the ship and starts it toward its berth, if it is near enough to the berth's gate.
bool docking_try_begin(const World *world, Ship *ship, const Ship *host);

// Puts a new ship in a berth of the host's, and starts it on its way out.
void docking_launch(World *world, Ship *ship, const Ship *host);

// Starts an attached ship on its way out. Does nothing to any other.
void docking_leave(Ship *ship);

// Moves every attached ship, after the other ships have moved.
void docking_step(World *world);

// The ship that this one is docked with, or NULL.
const Ship *docking_host(const World *world, const Ship *ship);
