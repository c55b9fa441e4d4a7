// Getting to a place under the order to go, or under tow: the berth, the route and right of way.
#pragma once

#include "picket/ai/steering.h"

typedef struct Destination {
    Waypoint place;
    Vec3 wanted;     // where the ship would stop if it were alone
    float speed;     // the fastest that it may go
    float tolerance; // metres from its berth that count as there
} Destination;

// Plans this tick of the ship's Trip. The heading has no direction while the ship must stay put.
SteeringGoal travel_plan(const World *world, Ship *ship, Destination destination);

// Whether it is at its berth, or as near to it as there is a way.
bool travel_has_arrived(const Ship *ship);

// If `ring_id` is a ring and the ship has reached it, sends the ship through and returns true.
// `traveller` is the ship itself or its load. If something is parked in the ring, it is enough for
// the traveller to have stopped alongside.
bool travel_try_ring(World *world, Ship *ship, ShipId ring_id, const Ship *traveller);
