// The steps of sortie.c that write a sortie's recording, or replay an earlier one.
#pragma once

#include "picket/flight/sortie.h"

// Call once the mission has been read.
void sortie_start_replay(Sortie *sortie, Replay replay);

// The replay's controls for the next tick, or else these, rounded as a film stores them.
Controls sortie_next_controls(const Sortie *sortie, Controls controls);

// Call at the end of each tick.
void sortie_record_tick(Sortie *sortie, Controls controls);
