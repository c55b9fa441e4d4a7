// Warp rings. Ships that go through one wait on the other side for the player.
#pragma once

#include "picket/sim/world.h"

#define WARP_RADIUS 150.0f // metres from a ring's middle

#define WARP_APPROACH_RANGE 1500.0f // within this, the drive's key is taken to mean the ring

// An open ring whose middle is within this range of the player, or NO_SHIP.
ShipId warp_open_ring(const World *world, float range);

// If `ring` is a ring and the ship has reached it, the ship goes through, with its tow and any
// other tugs on that tow. Returns whether it did. `traveller` is the ship itself or its load. If
// something is parked in the ring, it is enough for the traveller to have stopped alongside.
bool warp_try_ring(World *world, Ship *ship, ShipId ring, const Ship *traveller);

// Takes the player and the wing to the origin of the ring's other sky, brings back whoever went
// there first, and leaves all else behind.
void warp_player(World *world, const Ship *ring);
