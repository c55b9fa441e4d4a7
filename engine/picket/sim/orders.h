// Giving a ship an order, and its place in its leader's formation. The pilots in ai/ carry orders
// out.
#pragma once

#include "picket/sim/world.h"

// Replaces the ship's order. A tug releases its load unless the new order is for the same load.
void orders_give(World *world, Ship *ship, Order order);

// Where a follower belongs, in its leader's frame.
Vec3 orders_formation_offset(const Ship *ship, const Ship *leader);
