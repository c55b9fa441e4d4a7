// One ship in flight. Its turrets and nodes are Ships too, and so are a warp ring and a location's
// structure: the kind of its hull tells them apart.
#pragma once

#include "base/basis.h"
#include "picket/sim/ai_state.h"
#include "picket/sim/controls.h"
#include "picket/sim/hull.h"

enum { SHIP_NAME_SIZE = 64 };

typedef enum Side { SIDE_FRIEND, SIDE_HOSTILE, SIDE_NEUTRAL } Side;
typedef enum PilotKind { PILOT_AI, PILOT_WINGMAN, PILOT_PLAYER } PilotKind;
typedef enum ShieldSide { SHIELD_FORE, SHIELD_AFT } ShieldSide;

typedef enum ShipStatus {
    STATUS_PRESENT,
    STATUS_DESTROYED,
    STATUS_JUMPED,
    STATUS_REMOVED,
    STATUS_THROUGH_RING, // waiting at the ring's destination
    STATUS_LEFT_BEHIND,  // when the player went through a ring
} ShipStatus;

// Which system gets the spare power.
typedef enum PowerSetting { POWER_EVEN, POWER_GUNS, POWER_SHIELDS, POWER_ENGINES } PowerSetting;

typedef struct MissileSeeker {
    ShipId target;
    int charge; // see seeker_progress
    bool locked;
} MissileSeeker;

// A tug's line to its load.
typedef struct TowLine {
    ShipId load; // NO_SHIP when nothing is hooked
    Vec3 hook;   // in the load's frame
    float hp;
    int ready_tick; // the earliest that a broken line can hook again
} TowLine;

// Where a ship docks, in its host's frame. The way from the gate to the berth is straight and
// clear.
typedef struct Berth {
    Pose pose;
    Vec3 gate;
} Berth;

typedef enum DockingPhase {
    DOCKING_NONE, // flying by itself, perhaps toward the gate
    DOCKING_TO_GATE,
    DOCKING_TO_BERTH,
    DOCKING_DOCKED,
    DOCKING_LEAVING,
} DockingPhase;

// See docking.h.
typedef struct Docking {
    ShipId host; // NO_SHIP unless the ship has a berth
    DockingPhase phase;
    Berth berth;
    Pose pose;   // in the host's frame
    float speed; // likewise
} Docking;

typedef struct Ship {
    ShipId id;
    char name[SHIP_NAME_SIZE];
    const Hull *hull;
    Side side;
    PilotKind pilot;
    ShipStatus status;
    int status_tick;
    float skill; // 0 to 100
    bool invulnerable;
    bool is_disabled; // a part is, when its host is
    int disabled_tick;
    bool has_lost[SYSTEM_COUNT]; // with the parts that powered it

    Pose pose, previous_pose;
    Vec3 velocity;
    Vec3 spin;   // pitch, yaw and roll, in radians a second
    float speed; // along the nose, as set by the engines; velocity lags behind it
    float fuel;  // the burner's, 0 to 1
    bool burning, burner_empty;
    PowerSetting power;

    float hp, shields[2];
    int hit_tick, collision_tick; // of the last hit, and the last collision
    ShipId attacker;              // the ship that hit it last
    int dying_ticks;              // when positive, it is breaking up and has this long left
    float gun_charge;             // 0 to 1
    int gun_cooldown, next_muzzle;
    int missiles, rocket_cooldown;
    MissileSeeker seeker;

    Docking docking;
    TowLine line;
    bool in_tow;
    float tug_radius; // of the largest tug that has it in tow

    // For a turret or node.
    ShipId host;
    const HullPart *part;
    float swivel;    // radians to the right of where it was mounted
    Basis swivelled; // the resulting orientation in its host's frame

    // For a ring, or for a ship that has gone through one.
    const struct MissionLocation *destination;
    ShipId ring;
    bool open; // to the player

    Controls controls; // of the last tick
    AiState ai;
} Ship;

// Where a flight is seen or heard from.
typedef struct Viewpoint {
    Pose pose;
    Vec3 velocity;
    ShipId ship; // the ship that the viewer is inside, or NO_SHIP
} Viewpoint;

static inline Viewpoint ship_viewpoint(const Ship *ship) {
    return (Viewpoint){ship->pose, ship->velocity, ship->id};
}

// In the order of Side, ending with NULL.
extern const char *const SIDE_NAMES[];

static inline bool ships_are_enemies(const Ship *a, const Ship *b) {
    return a->side != b->side && a->side != SIDE_NEUTRAL && b->side != SIDE_NEUTRAL;
}

// True for an ordinary ship, and false for a part, a ring or scenery.
static inline bool ship_is_vessel(const Ship *ship) {
    return ship->hull->kind == HULL_SHIP;
}

// The hull's radius, or its largest tug's if that is larger.
static inline float ship_clearance_radius(const Ship *ship) {
    return maxf(ship->hull->mesh.radius, ship->in_tow ? ship->tug_radius : 0);
}

// Whether tugs control the ship. The player can still fly while in tow, so never counts.
static inline bool ship_is_towed(const Ship *ship) {
    return ship->in_tow && ship->pilot != PILOT_PLAYER;
}

static inline bool ship_has_system(const Ship *ship, ShipSystem system) {
    return !ship->is_disabled && !ship->has_lost[system];
}

// Whether the ship is docked, or on the last stretch in or out.
static inline bool ship_is_attached(const Ship *ship) {
    return ship->docking.phase != DOCKING_NONE;
}

static inline bool ship_is_attached_to(const Ship *ship, ShipId host) {
    return ship_is_attached(ship) && ship->docking.host == host;
}

// A hostile that can still fight or follow.
static inline bool ship_is_threat(const Ship *ship) {
    return ship->side == SIDE_HOSTILE && !ship->is_disabled;
}

static inline bool ship_can_move(const Ship *ship) {
    return ship->hull->speed > 0 || ship->in_tow;
}

// Whether the ship is large or towed. It cannot swerve, so it follows the rules in ai/traffic.h.
static inline bool ship_is_bulky(const Ship *ship) {
    return ship_is_towed(ship) || (hull_is_large(ship->hull) && ship->pilot != PILOT_PLAYER);
}

// Large hulls, tugs and their loads do not collide with rings or parts.
static inline bool ship_ignores_rings_and_parts(const Ship *ship) {
    return hull_is_large(ship->hull) || ship_is_towed(ship) || ship->line.load != NO_SHIP;
}

// The share of its hit points that it has left.
float ship_health(const Ship *ship);

// What is left in the weaker of its two shields.
float ship_weaker_shield(const Ship *ship);

// Whether the ship has guns that work, or a missile left.
static inline bool ship_is_armed(const Ship *ship) {
    return (ship->hull->guns.count > 0 || ship->missiles > 0) && ship_has_system(ship, SYSTEM_GUNS);
}

static inline bool ship_has_rockets_armed(const Ship *ship) {
    return ship->controls.missiles && ship->missiles > 0 && ship->hull->rack.kind == MISSILE_ROCKET;
}

// The speed of what the pilot has to aim: rockets if they are armed, and otherwise bolts.
static inline float ship_shot_speed(const Ship *ship) {
    return ship_has_rockets_armed(ship) ? ship->hull->rack.speed : ship->hull->guns.speed;
}

// The multiplier on a system's recharge rate from the power setting.
float ship_recharge_rate(const Ship *ship, PowerSetting system);

// At full throttle, without the burner.
float ship_top_speed(const Ship *ship);

// Moves the ship and stops it, without colliding with anything on the way.
void ship_teleport(Ship *ship, Pose pose);

// The point on the hull that is nearest to `point`, and the distance to it.
Vec3 ship_nearest_point(const Ship *ship, Vec3 point);
float ship_distance(const Ship *ship, Vec3 point);

// What a pilot at `point` looks at: a small hull's centre, or a large hull's nearest point.
Vec3 ship_aim_point(const Ship *ship, Vec3 point);

// The distance from the centre of the player's ship, or else of the smaller ship, to the other's
// hull.
float ships_distance(const Ship *a, const Ship *b);
