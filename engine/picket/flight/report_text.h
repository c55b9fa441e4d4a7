// A flight's report, for reading.
#pragma once

#include "picket/flight/sortie.h"

// The briefing, the events in order, and the debrief. The mission must have been read.
void summary_print_story(const Sortie *sortie);

// One line: seed, outcome, time, kills, dead and hash.
void summary_print_result(const Report *report);

// As in "4:47.5".
typedef struct Clock {
    char text[24];
} Clock;
Clock summary_clock(int ticks);
