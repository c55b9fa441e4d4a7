// The craft, a tick at a time. A run is a pure function of its road and its handling.
#pragma once

#include "causeway/sim/road_collision.h"
#include "picket/sim/controls.h"

// In rows a second.
#define CRAFT_TOP_SPEED 5.0f
#define CRAFT_BOOSTED_SPEED 6.0f
#define CRAFT_ACCELERATION 3.5f // each second

// What a driver does during one tick. A person and the solver both drive through this.
typedef struct Handling {
    float steer;     // -1 to 1; positive is right
    int8_t throttle; // 1 accelerates, -1 brakes, and 0 holds the speed
    bool jump;       // held; it must be let go before it works again
} Handling;

typedef enum RoadFate {
    FATE_DRIVING,
    FATE_FINISHED,
    FATE_FELL,
    FATE_WALL,
    FATE_MINE,
    FATE_FUEL,
    FATE_OXYGEN,
    FATE_COUNT,
} RoadFate;

extern const char *const FATE_NAMES[FATE_COUNT];

typedef enum Jolt { JOLT_NONE, JOLT_JUMP, JOLT_LAND, JOLT_BUMP, JOLT_SCRAPE, JOLT_COUNT } Jolt;

extern const char *const JOLT_NAMES[JOLT_COUNT];

typedef struct Craft {
    RoadPlace place;
    float speed, drift, climb; // along, across and up, each second
    float fuel;                // rows
    int oxygen;                // ticks
    int ticks;                 // until its fate was sealed
    int jumps;
    RoadFate fate;
    TileKind surface;   // what it is driving on; void in the air
    Jolt jolt;          // in the last tick
    uint8_t edge_grace; // ticks in which it can still jump
    uint8_t jump_grace; // ticks for which a press still counts
    bool jump_held;
    bool leaping; // in the air by a jump, and not by a drop or a bounce
} Craft;

Craft craft_start(const Road *road);

// Once its fate is sealed it only falls, glides or lies where it is.
void craft_step(Craft *craft, const Road *road, Handling handling);
