// The craft, a tick at a time. A run is a pure function of its road and its handling.
#pragma once

#include "causeway/sim/road_collision.h"
#include "picket/sim/controls.h"

// In rows a second.
#define CRAFT_TOP_SPEED 5.0f
#define CRAFT_BOOSTED_SPEED 6.0f
#define CRAFT_ACCELERATION 3.5f // each second

// What a driver does during one tick. A person and the solver both drive through this.
typedef struct CraftInput {
    float steer;     // -1 to 1; positive is right
    int8_t throttle; // 1 accelerates, -1 brakes, and 0 holds the speed
    bool jump;       // held; it must be let go before it works again
} CraftInput;

typedef enum RunOutcome {
    RUN_DRIVING,
    RUN_FINISHED,
    RUN_FELL,
    RUN_HIT_WALL,
    RUN_HIT_MINE,
    RUN_OUT_OF_FUEL,
    RUN_OUT_OF_OXYGEN,
    RUN_OUTCOME_COUNT,
} RunOutcome;

extern const char *const RUN_OUTCOME_NAMES[RUN_OUTCOME_COUNT];

typedef enum CraftEvent {
    CRAFT_EVENT_NONE,
    CRAFT_EVENT_JUMP,
    CRAFT_EVENT_LAND,
    CRAFT_EVENT_BUMP,
    CRAFT_EVENT_SCRAPE,
    CRAFT_EVENT_COUNT
} CraftEvent;

extern const char *const CRAFT_EVENT_NAMES[CRAFT_EVENT_COUNT];

typedef struct Craft {
    RoadPosition position;
    float speed, lateral_speed, vertical_speed; // along, across and up, each second
    float fuel;                                 // rows
    int oxygen;                                 // ticks
    int ticks;                                  // until its outcome was sealed
    int jumps;
    RunOutcome outcome;
    TileKind surface;   // what it is driving on; void in the air
    CraftEvent event;   // in the last tick
    uint8_t edge_grace; // ticks in which it can still jump
    uint8_t jump_grace; // ticks for which a press still counts
    bool jump_held;
    bool is_jumping; // in the air by a jump, and not by a drop or a bounce
} Craft;

Craft craft_start(const Road *road);

// Once its outcome is sealed it only falls, glides or lies where it is.
void craft_step(Craft *craft, const Road *road, CraftInput input);
