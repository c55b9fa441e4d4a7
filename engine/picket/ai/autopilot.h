// Pilots for the player's seat. They know what the cockpit shows, move only the player's controls,
// and hold nothing about any one mission. They never change the world, so a flight replays from
// its recorded controls without them.
//
// Each tick autopilot_plan decides what to do, autopilot_controls flies it, and autopilot.c presses
// the keys that go with it.
#pragma once

#include "picket/sim/world.h"

enum { AUTOPILOT_MEMORY = 32 }; // ticks; more than the slowest reaction

typedef struct AutopilotProfile {
    int reaction_ticks;
    float aim_error;    // radians, at its widest
    float lead;         // the share of it that it allows
    float min_throttle; // the least throttle that it uses in a dogfight
    int press_ticks;    // from one key to the next
    bool flies, shoots;
    bool is_expert; // it looks after itself and the wing, and moves its power about
} AutopilotProfile;

typedef struct TargetObservation {
    ShipId ship;
    Vec3 position, velocity;
} TargetObservation;

typedef struct Autopilot {
    const AutopilotProfile *profile;
    Random random;
    TargetObservation observations[AUTOPILOT_MEMORY]; // of the target, by tick
    AimError aim;
    Route route;
    ShipId enemy;       // in the last tick
    int diverted_ticks; // spent fighting instead of on the job; negative while it makes up for that
    ShipId avoided_ship; // the turret or big ship that it has pulled away from, while its shields
                         // recover
    int return_tick;     // when it goes back in, ready or not
    int next_press_tick, next_order_tick, next_missile_tick;
    int clear_ticks;   // how long the cockpit has shown the drive clear,
    int warning_ticks; // and told it to break
} Autopilot;

// What it means to do this tick.
typedef struct AutopilotPlan {
    const Objective *objective; // NULL if none can be worked on
    const Ship *enemy;          // to fight first, or NULL
    const Ship *ship_to_avoid;  // to get away from before anything else, or NULL
} AutopilotPlan;

// Ends with NULL.
extern const char *const AUTOPILOT_NAMES[];

// Returns false if there is no autopilot of that name.
bool autopilot_start(Autopilot *autopilot, const char *name, uint64_t seed);

Controls autopilot_fly(Autopilot *autopilot, const World *world);

AutopilotPlan autopilot_plan(Autopilot *autopilot, const World *world);
Controls autopilot_controls(Autopilot *autopilot, const World *world, AutopilotPlan plan);
