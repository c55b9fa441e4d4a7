// The player's orders to the wing, and the radio calls that wingmen could make. The mission library
// chooses which call is made, and its words.
#pragma once

#include "picket/sim/world.h"

enum { MAX_WING_CALLS = 32 };

typedef struct WingCall {
    const char *topic; // as in assets/voices
    ShipId speaker;    // several wingmen may offer the same call
    ShipId subject;
} WingCall;

typedef struct WingCallList {
    WingCall list[MAX_WING_CALLS];
    int count;
} WingCallList;

// The calls that this tick's events give rise to. It also updates PlayerSeat.help_call.
WingCallList wing_calls_collect(World *world);

#define WING_DAMAGED_HEALTH 0.5f // "go home" sends wingmen below this health first

// Selects who the next order is for: each wingman in turn, and then the whole wing again.
void wing_select_next(World *world);

// Goes back to the whole wing when the selection's time is up, or its wingman has gone.
void wing_update_selection(World *world);

// Gives one of the COMMAND_WING orders, and ends the selection. Each wingman that it applies to
// answers with an event.
void wing_order(World *world, PlayerCommand command);

// Whether the wingman has an order from the mission that the player cannot change.
bool wing_has_mission_order(const Ship *wingman);
