// One ship in flight.
#pragma once

#include <stdint.h>

#include "base/basis.h"
#include "base/controls.h"
#include "sim/hull.h"

enum { SHIP_NAME_SIZE = 64 };

// A slot and its generation, so an id outlives its ship harmlessly. See world_ship.
typedef uint32_t ShipId;
enum { NO_SHIP = 0 };

typedef enum Side { SIDE_FRIEND, SIDE_HOSTILE, SIDE_NEUTRAL } Side;
typedef enum Seat { SEAT_COMPUTER, SEAT_WINGMAN, SEAT_PLAYER } Seat;
typedef enum Fate { FATE_PRESENT, FATE_DESTROYED, FATE_JUMPED, FATE_REMOVED } Fate;
typedef enum Shield { SHIELD_FORE, SHIELD_AFT } Shield;

typedef enum Verb { VERB_NONE, VERB_ATTACK, VERB_ESCORT, VERB_GO, VERB_FLEE, VERB_HOLD } Verb;

// A ship while it is present; otherwise a point.
typedef struct Place {
    ShipId ship;
    Vec3 point;
} Place;

typedef struct Order {
    Verb verb;
    Place place;
} Order;

typedef enum PassPhase { PASS_APPROACH, PASS_BREAK, PASS_EXTEND } PassPhase;

// What a computer pilot has in mind.
typedef struct Mind {
    Order order;
    ShipId leader; // whom it follows when there is nothing to fight
    int station;   // its place among that ship's followers
    bool arrived;  // where it was told to go
    ShipId enemy;
    PassPhase phase;
    int phase_ticks;
    Vec3 way_out;   // the direction to break and extend in
    Vec3 aim_error; // in radians, drifting toward `next_aim_error`
    Vec3 next_aim_error;
    int clear_ticks; // how long it has fled with nobody near
} Mind;

typedef struct Ship {
    ShipId id;
    char name[SHIP_NAME_SIZE];
    const Hull *hull;
    Side side;
    Seat seat;
    Fate fate;
    int fate_tick;
    float skill; // 0 to 100
    bool invulnerable;

    Pose pose, previous_pose;
    Vec3 velocity;
    Vec3 spin;   // pitch, yaw and roll, in radians a second
    float speed; // what the engines are holding; velocity trails it
    float fuel;  // the burner's, 0 to 1
    bool burning, burner_dry;

    float hp, shields[2];
    int hit_tick;
    ShipId attacker;  // who hit it last
    int dying_ticks;  // when positive, it is breaking up and has this long left
    float gun_charge; // 0 to 1
    int gun_wait, next_muzzle;

    Controls controls; // as last flown
    Mind mind;
} Ship;

// In the order of Side, ending with NULL.
extern const char *const SIDE_NAMES[];

bool ships_are_enemies(const Ship *a, const Ship *b);

// The part of the hull nearest to a point, and how far it is.
Vec3 ship_nearest_point(const Ship *ship, Vec3 point);
float ship_distance(const Ship *ship, Vec3 point);

// From the player's seat, or else the middle of the smaller ship, to the hull of the other.
float ships_distance(const Ship *a, const Ship *b);
