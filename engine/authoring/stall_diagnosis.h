// What a flight that has not ended is waiting for.
#pragma once

#include "picket/ai/autopilot.h"
#include "picket/flight/sortie.h"

enum { STALL_NOTES_SIZE = 2048 };

typedef struct StallDiagnosis {
    int line; // the one that `run` waits on or, if that has returned, the open objective's
    char notes[STALL_NOTES_SIZE]; // indented rows on all that is waiting, each ending in '\n'
} StallDiagnosis;

// With a pilot, the notes also say why it may be the pilot that is stuck.
StallDiagnosis stall_diagnose(Sortie *sortie, const Autopilot *pilot);

// Ends the flight as a timeout, unless it has already ended.
void stall_end(Sortie *sortie, const Autopilot *pilot, bool is_default_limit);
