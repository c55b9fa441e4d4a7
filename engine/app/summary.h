// A flight's report, for reading.
#pragma once

#include "script/sortie.h"

// The events in order, then the debrief.
void summary_print_story(const Sortie *sortie);

// One line: seed, outcome, time, kills, dead and hash.
void summary_print_result(const Report *report);
