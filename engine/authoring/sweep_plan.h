// Chooses the flights of a soft-lock sweep.
#pragma once

#include "authoring/headless_flight.h"

// The waits that a mission's sweeps have reached so far, as hashes of their call stacks.
typedef struct SweptWaits {
    Arena arena;
    uint64_t *hashes;
    int count;
} SweptWaits;

typedef struct SweepParams {
    FlightSpec base;      // a flight that is won or lost, with no debug commands
    int base_ticks;       // how long it lasts
    WingmanList pilots;   // the whole cast
    bool reads_roster;    // the script asks who is dead, which matters even if it has no wing
    SweptWaits *waits;    // the plan adds to them
    bool is_other_branch; // the mission has been swept with other flags, so try only new waits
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
