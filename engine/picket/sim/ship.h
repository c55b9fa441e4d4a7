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
    STATUS_THROUGH_RING, // a ring, and waiting on the other side
    STATUS_LEFT_BEHIND,  // behind, when the player went through one
} ShipStatus;

// Where the spare power goes.
typedef enum PowerSetting { POWER_EVEN, POWER_GUNS, POWER_SHIELDS, POWER_ENGINES } PowerSetting;

typedef struct MissileSeeker {
    ShipId target;
    int charge; // see seeker_progress
    bool locked;
} MissileSeeker;

// A tug's.
typedef struct TowLine {
    ShipId load; // NO_SHIP when it is reeled in
    Vec3 hook;   // in the load's frame
    float hp;
    int ready_tick; // after it breaks, a new one takes until then
} TowLine;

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

    Pose pose, previous_pose;
    Vec3 velocity;
    Vec3 spin;   // pitch, yaw and roll, in radians a second
    float speed; // what the engines are holding; velocity trails it
    float fuel;  // the burner's, 0 to 1
    bool burning, burner_empty;
    PowerSetting power;

    float hp, shields[2];
    int hit_tick, collision_tick; // when it was last hit, and last met another hull
    ShipId attacker;              // who hit it last
    int dying_ticks;              // when positive, it is breaking up and has this long left
    float gun_charge;             // 0 to 1
    int gun_cooldown, next_muzzle;
    int missiles;
    MissileSeeker seeker;

    TowLine line;
    bool in_tow;
    float tug_radius; // of the largest that has it in tow

    // A part's.
    ShipId host;
    const HullPart *part;
    float swivel;    // radians to the right of where it was mounted
    Basis swivelled; // how that leaves it in its host's frame

    // A ring's, or that of the ring which the ship has gone through.
    const struct Location *destination;
    ShipId ring;
    bool open; // to the player

    Controls controls; // as last flown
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

// Not a part, a ring or scenery.
static inline bool ship_is_vessel(const Ship *ship) {
    return ship->hull->kind == HULL_SHIP;
}

// The radius that it needs room for, or that its tugs need if they are larger.
static inline float ship_clearance_radius(const Ship *ship) {
    return maxf(ship->hull->mesh.radius, ship->in_tow ? ship->tug_radius : 0);
}

// In tow, with no say in where it goes. The player keeps her controls on the end of a line.
static inline bool ship_is_towed(const Ship *ship) {
    return ship->in_tow && ship->pilot != PILOT_PLAYER;
}

static inline bool ship_can_move(const Ship *ship) {
    return ship->hull->speed > 0 || ship->in_tow;
}

// Too large or too helpless to swerve, so it follows the rules in traffic.h.
static inline bool ship_is_bulky(const Ship *ship) {
    return ship_is_towed(ship) || (hull_is_large(ship->hull) && ship->pilot != PILOT_PLAYER);
}

// Rings and parts are not in the way of a large hull, a tug or its load.
static inline bool ship_ignores_rings_and_parts(const Ship *ship) {
    return hull_is_large(ship->hull) || ship_is_towed(ship) || ship->line.load != NO_SHIP;
}

// The share of its hit points that it has left.
float ship_health(const Ship *ship);

// What is left in the weaker of its two shields.
float ship_weaker_shield(const Ship *ship);

// It has guns, or a missile left.
static inline bool ship_is_armed(const Ship *ship) {
    return ship->hull->guns.count > 0 || ship->missiles > 0;
}

// How fast a system recovers, against its rate with the power shared evenly.
float ship_recharge_rate(const Ship *ship, PowerSetting system);

// At full throttle, without the burner.
float ship_top_speed(const Ship *ship);

// Moves it there at once and stops it, so that nothing is swept on the way.
void ship_teleport(Ship *ship, Pose pose);

// The part of the hull nearest to a point, and how far it is.
Vec3 ship_nearest_point(const Ship *ship, Vec3 point);
float ship_distance(const Ship *ship, Vec3 point);

// What a pilot at `point` looks at: a small hull's middle, or the nearest part of a large one.
Vec3 ship_aim_point(const Ship *ship, Vec3 point);

// From the player's seat, or else the middle of the smaller ship, to the hull of the other.
float ships_distance(const Ship *a, const Ship *b);
