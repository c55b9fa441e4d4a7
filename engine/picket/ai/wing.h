// What the wing has cause to say. The mission library chooses who says it, and in what words.
#pragma once

#include "picket/sim/world.h"

enum { MAX_WING_CALLS = 32 };

typedef struct WingCall {
    const char *topic; // as in scripts/picket/voices
    ShipId speaker;    // several may offer the same call
    ShipId subject;
} WingCall;

typedef struct WingCalls {
    WingCall list[MAX_WING_CALLS];
    int count;
} WingCalls;

// From this tick's events, once they are all in. A call for help is also noted in the world, for
// the cockpit.
WingCalls wing_calls_collect(World *world);

#define WING_DAMAGED_HEALTH 0.5f // the share of her hit points below which "go home" means her

// One of the COMMAND_WING commands. Each wingman whom it concerns answers with an event.
void wing_order(World *world, PlayerCommand command);
