// A computer pilot's order and working state. It is part of Ship, and the code in ai/ uses it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"

// A slot and a generation count, so a stale id is harmless. See world_ship.
typedef uint32_t ShipId;
enum { NO_SHIP = 0 };

// A place to go: a ship while that is present, and otherwise a point.
typedef struct ShipOrPoint {
    ShipId ship;
    Vec3 point;
} ShipOrPoint;

static inline bool places_equal(ShipOrPoint a, ShipOrPoint b) {
    return a.ship == b.ship && (a.ship != NO_SHIP || vec_equal(a.point, b.point));
}

typedef enum OrderKind {
    ORDER_NONE,
    ORDER_ATTACK,
    ORDER_ESCORT,
    ORDER_GO,
    ORDER_FLEE,
    ORDER_HOLD,
    ORDER_TOW,
    // Only the player gives the next four, and only to the wing.
    ORDER_FORM_UP,
    ORDER_BREAK,
    ORDER_COVER,
    ORDER_GO_HOME,
    ORDER_PATROL,
    ORDER_DOCK,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    ShipOrPoint place; // whom to attack, escort or dock with, or where to go
    ShipId load;       // what to tow there
    bool from_player;
    float speed; // at which ORDER_HOLD flies straight ahead
} Order;

enum { ROUTE_MAX_WAYPOINTS = 12, PATROL_MAX_PLACES = 16 };

// The loop that ORDER_PATROL flies. The order's own place is the next of these.
typedef struct Patrol {
    ShipOrPoint places[PATROL_MAX_PLACES];
    int count, next;
} Patrol;

// A path round large hulls. All zeros means no route yet.
typedef struct Route {
    Vec3 goal; // as it was when this was planned
    Vec3 waypoints[ROUTE_MAX_WAYPOINTS];
    int count, next;
    int replan_tick; // the earliest tick to plan again
    bool is_partial; // it only goes as near to the goal as was found
    bool blocked;    // nowhere nearer to the goal could be found
    bool may_open;   // the obstacles may be moving ships
} Route;

// Progress toward the place that a ship has been sent to, or is being towed to. See travel.h.
typedef struct Trip {
    int tick; // when it was last planned
    ShipOrPoint place;
    Vec3 spot;         // where the ship will stop
    bool is_displaced; // the place is taken, so the spot is at `offset` from it
    Vec3 offset;
    Vec3 nearest_clear_offset; // the smallest offset that clears every immobile obstacle
    int replan_tick;           // the earliest tick to choose a new spot
    float seconds;             // to the spot, at full speed
    Vec3 velocity;             // that a bulky ship wants; zero while it gives way
    Vec3 progress_point;       // where the ship last made progress
    int progress_tick;         // and when
    int jammed_until;          // the tick when it will try again
    bool is_squeezing;         // through a structure that has no room for the ship to turn
    bool is_getting_clear;     // of an obstacle that is too near to turn beside
    bool is_parked_at_spot;
    bool is_stopped; // at its spot, or blocked for now
} Trip;

typedef struct AimError {
    Vec3 error; // in radians; it drifts toward `next_error`
    Vec3 next_error;
} AimError;

typedef enum AttackPhase { ATTACK_APPROACH, ATTACK_BREAK, ATTACK_EXTEND, ATTACK_EVADE } AttackPhase;

typedef struct AiState {
    Order order;
    ShipId leader;     // the ship that it follows when there is nothing to fight
    int station;       // its position among that ship's followers
    float station_gap; // extra metres from the leader, to clear large followers
    float looseness;   // of its formation, from 0 for close to 1 for wide
    Vec3 home;         // where it was when it got its order
    int order_tick;    // and when
    Patrol patrol;
    Route route;
    Trip trip;
    bool hooks_any_side; // of its load, after failing to reach the preferred side
    bool arrived;        // where it was told to go

    ShipId enemy;
    ShipId quarry; // the crippled hostile that a wingman is finishing. See pursuit.h
    ShipId victim; // its latest enemy, if the wing guards that ship. See drawing_off.h
    bool was_drawn_off;
    AttackPhase phase;
    int phase_tick;        // when the phase began
    int firing_ticks;      // at close range, in this approach
    Vec3 escape_direction; // to break, extend or evade in
    AimError aim;
    int evade_tick;      // when it will react to being hit, or 0
    int next_evade_tick; // the earliest that it evades again
    int missile_tick;    // the earliest that it launches again
    int clear_ticks;     // how long it has fled with no enemy near
    int help_calls;      // how many it has made
} AiState;
