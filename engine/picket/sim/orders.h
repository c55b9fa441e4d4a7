// Gives a ship an order and a place in its leader's formation. The pilots in ai/ follow orders.
#pragma once

#include "picket/sim/world.h"

extern const char *const ORDER_NAMES[]; // by OrderKind; ends with NULL

// Replaces the ship's order. A tug releases its load unless the new order is for the same load.
void orders_give(World *world, Ship *ship, Order order);

// Where a follower belongs, in its leader's frame.
Vec3 orders_formation_offset(const Ship *ship, const Ship *leader);

// For authors' tools: "disabled", "docked", or else the name of the ship's order.
const char *orders_activity_name(const Ship *ship);
