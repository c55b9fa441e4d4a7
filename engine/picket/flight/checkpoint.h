// Checkpoints are ticks that a mission has named. Going back to one is a Replay. For --from NAME,
// an autopilot flies unseen to one and hands over.
#pragma once

#include "picket/flight/sortie.h"

#define CHECKPOINT_PILOT "ace"

// Whether the autopilot should fly on.
bool checkpoint_is_ahead(const Sortie *sortie, const char *name);

// Call this once it is no longer ahead.
bool checkpoint_is_reached(const Sortie *sortie, const char *name, Error *error);
