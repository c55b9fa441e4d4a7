// Flies a sortie's recording again, unseen, against the files as they now are. It finds the first
// tick that an edit has changed, and leaves a fresh sortie standing three seconds short of it.
//
// A Lua state cannot be wound back, so once the change is found it starts again from the top.
#pragma once

#include "picket/flight/sortie.h"

enum { REPLAY_NO_CHANGE = -1 };

typedef struct Replay {
    const Sortie *old; // it must stand still, and outlive the replay
    Sortie *fresh;     // NULL if there is no replay. If its outcome is an error, the edit is broken
    int goal;          // the tick to stop at
    int change;        // the first tick that differs

    // What the report now has at that tick, or failing that what it no longer has; or NULL.
    cJSON *event;
    bool event_is_gone;
} Replay;

// One that `stops_short` ends three seconds before the old flight did, even if nothing has changed.
void replay_open(Replay *replay, const Sortie *old, bool stops_short);

// Flies one tick. Returns false when there are none left.
bool replay_step(Replay *replay);

// Closes the replay, and gives the caller its sortie.
Sortie *replay_finish(Replay *replay);

// Safe on one that is zeroed or closed.
void replay_close(Replay *replay);
