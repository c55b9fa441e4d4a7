// Hot reload (F5). It replays a sortie's recording with the files as they are now, finds the first
// tick that an edit changed, and leaves a new sortie three seconds before that tick.
//
// A Lua state cannot be rewound, so after finding the change it replays again from the start.
#pragma once

#include "picket/flight/sortie.h"

enum { RELOAD_NO_CHANGE = -1 };

typedef struct Reload {
    const Sortie *old; // must not advance, and must outlive the reload
    Sortie *fresh; // NULL if no reload is running. Its outcome is an error if the edit is broken
    int stop_tick;
    int first_changed_tick; // or RELOAD_NO_CHANGE

    // The report's new event at that tick, or else the event that is now gone; or NULL.
    cJSON *event;
    bool event_is_gone;
} Reload;

// With `stops_short`, it ends three seconds before the old flight did, even if nothing changed.
void reload_open(Reload *reload, const Sortie *old, bool stops_short);

// Flies one tick. Returns false when there are none left.
bool reload_step(Reload *reload);

// Closes the reload and returns its sortie, which the caller owns.
Sortie *reload_finish(Reload *reload);

// Safe on a zeroed or closed Reload.
void reload_close(Reload *reload);
