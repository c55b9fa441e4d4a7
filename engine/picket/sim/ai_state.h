// What a computer pilot has been told, and what she has in mind.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"

// A slot and its generation, so an id outlives its ship harmlessly. See world_ship.
typedef uint32_t ShipId;
enum { NO_SHIP = 0 };

// A ship while it is present; otherwise a point.
typedef struct Waypoint {
    ShipId ship;
    Vec3 point;
} Waypoint;

static inline bool waypoints_equal(Waypoint a, Waypoint b) {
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
    // Only the player gives these, and only to the wing.
    ORDER_FORM_UP,
    ORDER_BREAK,
    ORDER_COVER,
    ORDER_GO_HOME,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    Waypoint place; // whom to attack or escort, or where to go
    ShipId load;    // what to tow there
    bool from_player;
} Order;

enum { ROUTE_MAX_WAYPOINTS = 12 };

// A way round large hulls. All zeros is none yet.
typedef struct Route {
    Vec3 goal; // as it was when this was planned
    Vec3 waypoints[ROUTE_MAX_WAYPOINTS];
    int count, next;
    int replan_tick; // it is not planned again before this
    bool is_partial; // it only goes as near to the goal as was found
    bool blocked;    // nowhere nearer to the goal could be found
    bool may_open;   // since it may be blocked only by ships that are moving
} Route;

// Progress toward the place that a ship has been sent to, or is being towed to. See travel.h.
typedef struct Trip {
    int tick; // when it was last planned
    Waypoint place;
    Vec3 spot;         // where it will stop
    bool is_displaced; // the place itself is taken, so the berth is at `offset` from it
    Vec3 offset;
    Vec3 min_offset;       // that what is moored round the place allows
    int replan_tick;       // the berth is not reconsidered before this
    float seconds;         // to the berth, at full speed
    Vec3 velocity;         // that a bulky ship means to have; zero while it gives way
    Vec3 progress_point;   // where it was when it last made headway,
    int progress_tick;     // and when
    int jammed_until;      // the tick when it will try again
    bool is_squeezing;     // through a structure that has no room for the ship to turn
    bool is_getting_clear; // of something too near to turn beside
    bool is_parked_at_spot;
    bool is_stopped; // at its berth, or with no way there for now
} Trip;

typedef struct AimError {
    Vec3 error; // in radians, drifting toward the next
    Vec3 next_error;
} AimError;

typedef enum AttackPhase { ATTACK_APPROACH, ATTACK_BREAK, ATTACK_EXTEND, ATTACK_EVADE } AttackPhase;

typedef struct AiState {
    Order order;
    ShipId leader;     // whom it follows when there is nothing to fight
    int station;       // its place among that ship's followers
    float station_gap; // metres farther out, to clear the large hulls between it and that ship
    float looseness;   // of its formation: 0 in close, 1 well clear of a lively leader
    Vec3 home;         // where it was when it got its order
    int order_tick;    // and when
    Route route;
    Trip trip;
    bool hooks_any_side; // of its load, having failed to reach the side that it wanted
    bool arrived;        // where it was told to go

    ShipId enemy;
    AttackPhase phase;
    int phase_tick;        // when the phase began
    int firing_ticks;      // of this approach, spent close in
    Vec3 escape_direction; // the direction to break, extend or evade in
    AimError aim;
    int evade_tick;      // when it will evade, having been hit; 0 if it is not about to
    int next_evade_tick; // it does not flinch again before this
    int missile_tick;    // nor launch
    int clear_ticks;     // how long it has fled with nobody near
    int help_calls;      // how many it has made
} AiState;
