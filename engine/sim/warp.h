// Warp rings. Ships that go through one wait on the other side for the player.
#pragma once

#include "sim/world.h"

#define WARP_THROAT 150.0f // metres from a ring's middle

// The open ring whose throat the player is in, or NO_SHIP.
ShipId warp_ring_around_player(const World *world);

// If `ring` is a ring and the ship has reached it, the ship goes through, with its tow and any
// other tugs on that tow. Returns whether it did.
bool warp_try_ring(World *world, Ship *ship, ShipId ring);

// Takes the player and the wing to the origin of the ring's other sky, brings back whoever went
// there first, and leaves all else behind.
void warp_player(World *world, const Ship *ring);
