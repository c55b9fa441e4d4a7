// Travel to a place, under the order "go" or in tow. It combines parking, routing and traffic.
#pragma once

#include "picket/ai/steering.h"
#include "picket/sim/world.h"

typedef struct Destination {
    ShipOrPoint place;
    Vec3 preferred_spot; // where the ship would stop if it were alone
    float speed;         // the fastest that it may go
    float tolerance;     // metres from the spot that count as arrival
} Destination;

// Plans this tick of the ship's Trip. The result has no direction while the ship must wait.
SteeringGoal travel_plan(const World *world, Ship *ship, Destination destination);

// Whether the ship is at its spot, or as near as it can get.
bool travel_has_arrived(const Ship *ship);

// If `ring_id` is a ring and the ship has reached it, sends the ship through and returns true.
// `traveller` is the ship itself or its load. If something is parked in the ring, it is enough for
// the traveller to have stopped alongside.
bool travel_try_ring(World *world, Ship *ship, ShipId ring_id, const Ship *traveller);

// Updates the spot in the ship's Trip. `preferred_spot` is where the ship would stop if it were
// alone, and `speed` is how fast it travels.
void parking_update(const World *world, Ship *ship, ShipOrPoint place, Vec3 preferred_spot,
                    float speed);

// Whether a parked or immobile ship occupies this ship's place.
bool parking_is_place_occupied(const World *world, const Ship *ship);
