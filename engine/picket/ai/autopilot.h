// Autopilots for the player's ship. They know only what the cockpit shows, and nothing about any
// particular mission. They never change the world, so a flight replays from its recorded controls
// without them.
//
// Each tick, autopilot_choose_intent decides what to do, autopilot_controls flies it, and
// autopilot.c adds the targeting, power and wing commands.
#pragma once

#include "picket/sim/world.h"

enum { AUTOPILOT_MEMORY = 32 }; // ticks; longer than the slowest reaction

typedef struct AutopilotSkillProfile {
    int reaction_ticks;
    float aim_error;    // radians, at most
    float lead;         // the share of the correct lead that it applies
    float min_throttle; // in a dogfight
    int press_ticks;    // between two commands
    int leave_at;       // see Autopilot
    bool flies, shoots;
    bool is_expert; // defends itself and the wing, and manages its power
} AutopilotSkillProfile;

typedef struct TargetObservation {
    ShipId ship;
    Vec3 position, velocity;
} TargetObservation;

typedef struct Autopilot {
    const AutopilotSkillProfile *profile;
    Random random;
    // Once a jump is allowed, it gives up any optional objectives when this many hostile craft are
    // near. The number shrinks with its hull.
    int leave_at;
    bool is_leaving;
    TargetObservation observations[AUTOPILOT_MEMORY]; // of the target, by tick
    AimError aim;
    Route route;
    ShipId enemy;        // in the last tick
    int diverted_ticks;  // spent fighting off the objective; negative while it returns to the
                         // objective
    ShipId avoided_ship; // the turret or large ship that it is avoiding while its shields recover
    int return_tick;     // when it attacks again, recovered or not
    int next_press_tick, next_order_tick, next_missile_tick;
    int clear_ticks;   // how long the drive has been clear
    int warning_ticks; // how long the missile warning has said to break
    Vec3 wobble;       // added to the stick just after `retry_tick`
    int retry_tick;
} Autopilot;

// What the autopilot intends to do this tick.
typedef struct AutopilotIntent {
    const Objective *objective; // NULL if none can be worked on
    const Ship *enemy;          // to fight first, or NULL
    const Ship *ship_to_avoid;  // to get away from before anything else, or NULL
} AutopilotIntent;

// Ends with NULL.
extern const char *const AUTOPILOT_NAMES[];

// Returns false if there is no autopilot of that name.
bool autopilot_start(Autopilot *autopilot, const char *name, uint64_t seed);

// Makes the pilot unsteady for a moment from this tick. Otherwise its seed changes only its aim,
// and a retry in which it aims at nothing would repeat the last try.
void autopilot_retry_at(Autopilot *autopilot, int tick);

Controls autopilot_fly(Autopilot *autopilot, const World *world);

// Whether the pilot knows where a ship is. With the radar out, that is only a ship in front, or one
// that a single key would target.
bool autopilot_can_find(const World *world, const Ship *ship);

AutopilotIntent autopilot_choose_intent(Autopilot *autopilot, const World *world);
Controls autopilot_controls(Autopilot *autopilot, const World *world, AutopilotIntent intent);
