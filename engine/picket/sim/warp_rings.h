// Warp rings. Ships that go through one wait on the other side for the player.
#pragma once

#include "picket/sim/world.h"

#define WARP_RADIUS 150.0f // a ship this near a ring's centre is inside it

#define WARP_APPROACH_RANGE 1500.0f // within this, the drive key means warp and not jump

// An open ring whose middle is within this range of the player, or NO_SHIP.
ShipId warp_open_ring(const World *world, float range);

// Sends a computer pilot through a ring, with its load and any other tugs on that load.
void warp_send_ship(World *world, Ship *ship, const Ship *ring);

// Moves the player and the wing to the origin of the ring's destination. Ships that went there
// first return to the world, and all others are left behind.
void warp_player(World *world, const Ship *ring);
