// The whole state of a flight. It is a pure function of content, seed, the player's controls and
// the mission's calls. It reads no clock, draws nothing, and allocates nothing after world_new.
// flight/world_step.c advances it.
#pragma once

#include "base/random.h"
#include "picket/sim/broadphase.h"
#include "picket/sim/events.h"
#include "picket/sim/mission_location.h"
#include "picket/sim/player_seat.h"
#include "picket/sim/spawn_replay.h"

enum {
    WORLD_MAX_SHIPS = BROADPHASE_SLOTS,
    WORLD_MAX_BOLTS = 4096,
    WORLD_MAX_MISSILES = 256,
    WORLD_MAX_EVENTS = 8192,
    WORLD_MAX_OBJECTIVES = 32,
};

typedef enum Outcome {
    OUTCOME_OPEN,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_TIMEOUT,
    OUTCOME_ERROR
} Outcome;
extern const char *const OUTCOME_NAMES[]; // ends with NULL

typedef struct Bolt {
    Vec3 position, velocity;
    float damage;
    int ticks_left;
    ShipId shooter;
    Side side;
    PilotKind pilot;
    bool is_heavy;
    uint32_t serial; // tells it from every other bolt and missile of the flight
} Bolt;

typedef struct Missile {
    Bolt body;
    const MissileSpec *rack;
    ShipId target; // NO_SHIP once it has been shaken off
    int evaded_ticks;
    MissileKind kind; // the rack's, for films
} Missile;

// What an objective asks the player to do.
typedef enum ObjectiveGoal {
    GOAL_WAIT,
    GOAL_REACH,
    GOAL_DESTROY,
    GOAL_GUARD,
    GOAL_JUMP,
    GOAL_WARP,
    GOAL_SCAN,
    GOAL_DISABLE,
    GOAL_DOCK, // the player's; another ship's docking is guarded
} ObjectiveGoal;

static inline bool goal_is_attack(ObjectiveGoal goal) {
    return goal == GOAL_DESTROY || goal == GOAL_DISABLE;
}

typedef struct Objective {
    int id;
    char text[WORLD_TEXT_SIZE];
    ObjectiveGoal goal;
    bool optional, has_marker;
    bool forbids_jump; // jumping while it is open would lose the mission
    ShipOrPoint marker;
    float range;       // metres that count as arrival
    float progress;    // 0 to 1, or negative if it has no measure
    int deadline_tick; // 0 for none
} Objective;

// What a hit can take from the player for a while. See knockouts.h.
typedef enum Knockout {
    KNOCKOUT_RADAR,
    KNOCKOUT_TARGET,  // the target screen and the lead pip
    KNOCKOUT_GUN,     // the first muzzle
    KNOCKOUT_SHIELDS, // their recharging
    KNOCKOUT_SEEKER,
    KNOCKOUT_COUNT
} Knockout;

typedef struct Knockouts {
    Random random;
    int end_ticks[KNOCKOUT_COUNT];
    int next_tick; // the earliest that another can begin
    Knockout latest;
} Knockouts;

typedef struct World {
    int tick;
    Random random;
    Difficulty difficulty;
    const MissionLocation *location; // where the player is
    ShipId structure;                // the location's solid scenery, once it has spawned
    bool warp_left_enemies;          // whether the last warp left hostiles behind

    Ship ships[WORLD_MAX_SHIPS]; // the player's is first
    int ship_slots;              // how many have ever been used
    bool keeps_jumped_ships;     // their slots are reused last, as the mission may bring them back
    SpawnReplay spawn_replay;
    Bolt bolts[WORLD_MAX_BOLTS];
    int bolt_count;
    Missile missiles[WORLD_MAX_MISSILES];
    int missile_count;
    uint32_t shots_fired; // bolts and missiles
    // As of this tick's start: the large hulls followed by the small craft, and the tugs with a
    // line out.
    ShipId obstacles[WORLD_MAX_SHIPS], tugs[WORLD_MAX_SHIPS];
    int obstacle_count, craft_count, tug_count;
    Broadphase avoidance_broadphase; // where each ship will soon be, as of this tick's start
    Broadphase collision_broadphase; // the space that each ship moved through in this tick

    PlayerSeat seat;
    Knockouts knockouts;
    Objective objectives[WORLD_MAX_OBJECTIVES];
    int objective_count;

    char tune[WORLD_TEXT_SIZE]; // the mission's choice of music, or empty
    int tune_tick;

    Event events[WORLD_MAX_EVENTS]; // of the latest tick
    int event_count;
} World;

// `ship` visits each slot that has been used, and is const if the world is.
// NOLINTBEGIN(bugprone-macro-parentheses): `ship` is being declared
#define EACH_SLOT(ship, world)                                                                     \
    for (__typeof__(&(world)->ships[0]) ship = (world)->ships;                                     \
         (ship) < (world)->ships + (world)->ship_slots; (ship)++)
// The same for only the ships that are present.
#define EACH_SHIP(ship, world)                                                                     \
    EACH_SLOT(ship, world)                                                                         \
        if ((ship)->status == STATUS_PRESENT)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct SpawnParams {
    const Hull *hull;
    const char *name;
    Side side;
    PilotKind pilot;
    Vec3 at, facing;
    float speed, skill;
} SpawnParams;

// Makes a world with the player at rest at the origin.
World *world_new(Arena *arena, uint64_t seed, const Hull *player_hull);

// Changes the hull of a ship that has not flown yet.
void world_refit(Ship *ship, const Hull *hull);

// The slot that the next spawn will take, or NULL if there is none. A slot is not reused in the
// tick when its ship left, so every id in this tick's events can still be looked up.
Ship *world_free_slot(World *world);
Ship *world_spawn(World *world, SpawnParams spawn);

// The ship with this id, present or not, or NULL once its slot has been reused. Like strchr, these
// accept a const world; such a caller must not write through the result.
static inline Ship *world_ship(const World *world, ShipId id) {
    const Ship *ship = &world->ships[id % WORLD_MAX_SHIPS];
    return id != NO_SHIP && ship->id == id ? (Ship *)ship : NULL;
}

static inline Ship *world_present_ship(const World *world, ShipId id) {
    Ship *ship = world_ship(world, id);
    return ship && ship->status == STATUS_PRESENT ? ship : NULL;
}

static inline Ship *world_player(const World *world) {
    return (Ship *)&world->ships[0];
}

// The player's target, or NULL.
static inline Ship *world_target(const World *world) {
    return world_present_ship(world, world->seat.target);
}

// Whether the ship has been sent or is being towed to a place, even if it has arrived.
static inline bool world_is_on_trip(const World *world, const Ship *ship) {
    return ship->ai.trip.tick > 0 && ship->ai.trip.tick >= world->tick - 1;
}

static inline bool world_is_under_way(const World *world, const Ship *ship) {
    return world_is_on_trip(world, ship) && !ship->ai.trip.is_stopped;
}

// Whether the ship is at rest and not about to move.
static inline bool world_is_parked(const World *world, const Ship *ship) {
    const float drift = 2; // m/s
    return vec_dot(ship->velocity, ship->velocity) < drift * drift &&
           !world_is_under_way(world, ship);
}

Vec3 world_place_position(const World *world, ShipOrPoint place);

// Takes the ship, its parts and what is docked with it out of the world, and emits the event for
// that status.
void world_remove_ship(World *world, Ship *ship, ShipStatus status);

void world_emit(World *world, Event event);

// Adds this tick's state to a flight's running hash.
uint64_t world_hash(const World *world, uint64_t hash);

// A hash of this tick alone: the ships in the first `slot_count` slots, the objectives and the
// outcome. It leaves out wording, so that a hot reload can tell whether the flight has changed.
uint64_t world_hash_flight(const World *world, int slot_count, Outcome outcome);

// Adds what a mission shows the player that does not affect the sim: the location, the music, and
// the objectives' markers and clocks.
uint64_t world_hash_presentation(const World *world, uint64_t hash);
