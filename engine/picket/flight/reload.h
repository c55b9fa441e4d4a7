// Hot reload (F5). It replays a sortie's recording with the files as they are now. If a ship that
// was there, an objective or the outcome differs, it leaves a new sortie three seconds before that
// tick. Otherwise it leaves one at the tick where the old sortie is.
//
// A Lua state cannot be rewound, so to go back it replays again from the start.
#pragma once

#include "picket/flight/sortie.h"

enum { RELOAD_NO_CHANGE = -1 };

typedef struct ReloadChange {
    int tick; // or RELOAD_NO_CHANGE

    // The report's new event at that tick, or else the event that is now gone; or NULL.
    cJSON *event;
    bool event_is_gone;
} ReloadChange;

typedef struct Reload {
    const Sortie *old; // must not advance, and must outlive the reload
    Sortie *fresh; // NULL if no reload is running. Its outcome is an error if the edit is broken
    int stop_tick;
    ReloadChange flight_change; // the first that the reload must go back for
    ReloadChange first_change;  // the first of any kind, such as to a radio line
} Reload;

// The old sortie must have been opened with assets. Unless `before_tick` is RELOAD_NO_CHANGE, the
// reload ends three seconds before that tick, even if nothing changed.
void reload_open(Reload *reload, const Sortie *old, int before_tick);

// Flies one tick. Returns false when there are none left.
bool reload_step(Reload *reload);

// Closes the reload and returns its sortie, which the caller owns.
Sortie *reload_finish(Reload *reload);

// Safe on a zeroed or closed Reload.
void reload_close(Reload *reload);
