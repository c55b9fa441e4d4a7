// Prints a flight's report as readable text, on standard output.
#pragma once

#include "picket/flight/sortie.h"

// The briefing, the events in order, and the debrief. The mission must have been read. With a
// `first_tick` above 0, it leaves out the briefing and the earlier events.
void report_print_log(const Sortie *sortie, int first_tick);

// One line: seed, outcome, time, kills, dead and hash.
void report_print_result(const Report *report);

// Formats a time as in "4:47.5".
typedef struct TimeText {
    char text[24];
} TimeText;
TimeText report_format_time(int ticks);
