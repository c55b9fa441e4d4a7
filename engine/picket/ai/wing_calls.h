// What the wing has cause to say. The mission library chooses who says it, and in what words.
#pragma once

#include "picket/sim/world.h"

enum { CALLS_MOST = 32 };

typedef struct Call {
    const char *topic; // as in scripts/picket/voices
    ShipId speaker;    // several may offer the same call
    ShipId subject;
} Call;

typedef struct Calls {
    Call list[CALLS_MOST];
    int count;
} Calls;

// From this tick's events, once they are all in. A call for help is also noted in the world, for
// the cockpit.
Calls calls_listen(World *world);
