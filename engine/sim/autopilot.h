// Pilots for the player's seat. They know what the cockpit shows, move only the player's controls,
// and hold nothing about any one mission. They never change the world, so a flight replays from
// its recorded controls without them.
#pragma once

#include "sim/world.h"

enum { AUTOPILOT_MEMORY = 32 }; // ticks; more than the slowest reaction

typedef struct Glimpse {
    ShipId ship;
    Vec3 position, velocity;
} Glimpse;

typedef struct Autopilot {
    const struct Temperament *temperament;
    Random random;
    Glimpse glimpses[AUTOPILOT_MEMORY]; // of the target, by tick
    Vec3 aim_error, next_aim_error;
    int next_press_tick;
    int clear_ticks; // how long the cockpit has shown the drive clear
} Autopilot;

// Ends with NULL.
extern const char *const AUTOPILOT_NAMES[];

// Returns false if there is no autopilot of that name.
bool autopilot_start(Autopilot *autopilot, const char *name, uint64_t seed);

Controls autopilot_fly(Autopilot *autopilot, const World *world);
