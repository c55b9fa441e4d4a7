// Warp rings. Ships that go through one wait on the other side for the player.
#pragma once

#include "picket/sim/world.h"

#define WARP_RADIUS 150.0f // metres from a ring's middle

#define WARP_APPROACH_RANGE 1500.0f // within this, the drive's key is taken to mean the ring

// An open ring whose middle is within this range of the player, or NO_SHIP.
ShipId warp_open_ring(const World *world, float range);

// Sends a computer pilot through a ring, with its load and any other tugs on that load.
void warp_send_ship(World *world, Ship *ship, const Ship *ring);

// Takes the player and the wing to the origin of the ring's other sky, brings back whoever went
// there first, and leaves all else behind.
void warp_player(World *world, const Ship *ring);
