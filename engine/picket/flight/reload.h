// Flies a sortie's recording again, unseen, against the files as they now are. It finds the first
// tick that an edit has changed, and leaves a fresh sortie standing three seconds short of it.
//
// A Lua state cannot be wound back, so once the change is found it starts again from the top.
#pragma once

#include "picket/flight/sortie.h"

enum { RELOAD_NO_CHANGE = -1 };

typedef struct Reload {
    const Sortie *old; // it must stand still, and outlive the replay
    Sortie *fresh;     // NULL if there is no replay. If its outcome is an error, the edit is broken
    int goal;          // the tick to stop at
    int change;        // the first tick that differs

    // What the report now has at that tick, or failing that what it no longer has; or NULL.
    cJSON *event;
    bool event_is_gone;
} Reload;

// One that `stops_short` ends three seconds before the old flight did, even if nothing has changed.
void reload_open(Reload *reload, const Sortie *old, bool stops_short);

// Flies one tick. Returns false when there are none left.
bool reload_step(Reload *reload);

// Closes the replay, and gives the caller its sortie.
Sortie *reload_finish(Reload *reload);

// Safe on one that is zeroed or closed.
void reload_close(Reload *reload);
