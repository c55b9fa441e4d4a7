// Chooses the flights of a soft-lock sweep.
#pragma once

#include "authoring/headless_flight.h"

typedef struct SweepParams {
    FlightSpec base;    // a flight that is won or lost, with no debug commands
    int base_ticks;     // how long it lasts
    WingmanList pilots; // the whole cast
    bool reads_roster;  // the script asks who is dead, which matters even if it has no wing
} SweepParams;

// The base flight with one change.
typedef struct SweepCase {
    FlightSpec spec;
    const char *description; // "With Halyard destroyed at 1:20"
    int branch_tick;         // the last tick that is the same as in the base flight, or -1
} SweepCase;

typedef struct SweepPlan {
    Arena arena; // the caller frees it
    FlightSpec base;
    int base_ticks;
    SweepCase *cases; // in order of branch_tick
    int count;
    int rosters, deadlines; // the number of cases of each kind; the rest are losses
    int stages;
} SweepPlan;

// Flies the base flight once, to find its stages.
SweepPlan sweep_plan_make(SweepParams params);
