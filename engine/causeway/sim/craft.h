// The craft's physics. A run is a pure function of the road and the inputs.
#pragma once

#include "base/tick.h"
#include "causeway/sim/road_collision.h"

// In rows per second.
#define CRAFT_TOP_SPEED 5.0f
#define CRAFT_BOOSTED_SPEED 6.0f
#define CRAFT_ACCELERATION 3.5f // rows per second squared

// The controls for one tick, from the player or the solver.
typedef struct CraftInput {
    float steer;     // -1 to 1; positive is right
    int8_t throttle; // 1 accelerates, -1 brakes, and 0 holds the speed
    bool jump;       // held down; it must be released before it works again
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

// Something that happened during a tick and has a sound.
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
    float speed, lateral_speed, vertical_speed; // rows, lanes and blocks per second
    float fuel;                                 // rows
    int oxygen;                                 // ticks
    int ticks;                                  // the run's time; it stops when the run ends
    int jumps;
    RunOutcome outcome;
    TileKind surface;     // the tile that it is driving on; TILE_VOID in the air
    CraftEvent event;     // from the last tick
    uint8_t coyote_ticks; // ticks left in which a jump works after leaving the ground
    uint8_t jump_buffer;  // ticks left in which an early jump press still counts
    bool jump_held;
    bool is_jumping; // airborne from a jump, rather than a drop or a bounce
} Craft;

Craft craft_start(const Road *road);

// Advances one tick. After the run has ended, the craft ignores `input` and falls or coasts.
void craft_step(Craft *craft, const Road *road, CraftInput input);
