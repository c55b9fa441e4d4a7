// The flights that a sweep tries: each is ace's own flight with one thing changed.
#pragma once

#include "app/options.h"

typedef struct SweepCase {
    Options options;
    const char *circumstances; // "With Halyard destroyed at 1:20"
    int parts_at;              // the last tick that it shares with ace's flight, or -1
} SweepCase;

typedef struct SweepPlan {
    Arena arena;
    SweepCase *variations; // in order of parts_at
    int count, rosters, deadlines, stages;
    int ticks; // of ace's flight
} SweepPlan;

// Flies the mission once, to find its stages. Free the plan's arena when done.
SweepPlan sweep_plan(const char *mission, const Options *options);
