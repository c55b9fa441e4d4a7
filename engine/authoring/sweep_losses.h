// Chooses which ships the sweep takes out of a flight at each of its stages.
#pragma once

#include "authoring/sweep_plan.h"

// What the sweep remembers about the ship in one of the world's slots.
typedef struct SweptShip {
    ShipId id;
    int arrival_tick;
    int present_since, last_seen; // ticks; a ship may jump out and come back
    bool invulnerable, might_flee;
    Side side;
    // How many stages have tried each loss. A flight's counts are kept by its first ship.
    int tries[2][2];                    // by [is a whole flight][flees]
    int pair_tries[2][WORLD_MAX_SHIPS]; // by [are whole flights][the other's slot]
} SweptShip;

typedef struct SweptShips {
    SweptShip slots[WORLD_MAX_SHIPS];
} SweptShips;

// Call it after each tick. Returns true if a ship arrived or came back, changed sides, lost its
// invulnerability or became free to flee.
bool sweep_losses_track(SweptShips *ships, const World *world);

// Adds the cases for a stage, whose losses happen in the world's current tick.
void sweep_losses_add(SweepPlan *plan, SweptShips *ships, const World *world);
