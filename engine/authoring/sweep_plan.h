// Lists the flights that a soft-lock sweep tries. Each is the base flight with one change.
#pragma once

#include "authoring/headless_flight.h"

typedef struct SweepCase {
    FlightSpec spec;
    const char *description; // "With Halyard destroyed at 1:20"
    int branch_tick;         // the last tick that is the same as in the base flight, or -1
} SweepCase;

typedef struct SweepPlan {
    Arena arena; // the caller frees it
    FlightSpec base;
    int base_ticks;   // how long the base flight lasts
    SweepCase *cases; // in order of branch_tick
    int count;
    int rosters, deadlines; // the number of cases of each kind; the rest are losses
    int stages;
} SweepPlan;

// Flies the base flight once, to find its stages. The base must have no debug commands.
SweepPlan sweep_plan(FlightSpec base);
