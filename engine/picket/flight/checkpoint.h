// For --from NAME, where an autopilot flies unseen to a checkpoint and hands over.
#pragma once

#include "picket/flight/sortie.h"

#define CHECKPOINT_PILOT "ace"
enum { CHECKPOINT_SEARCH_TICKS = 20 * 60 * TICKS_PER_SECOND };

// Says why a sortie that has ended, or has run out of time, did not reach it. Returns false.
bool checkpoint_explain_miss(const Sortie *sortie, const char *name, Error *error);
