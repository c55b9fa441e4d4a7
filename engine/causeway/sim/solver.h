// Finds a quick way along a road by driving the real craft, as a person could: with keys, and
// holding each choice of them for at least a fifth of a second.
//
// It sweeps down the road a row at a time, following a few of the best states in each. Where none
// gets through, it goes back and follows more of them: twice as far and twice as many each time.
// Its work is counted in states and never by the clock, so its answer is always the same.
#pragma once

#include "causeway/sim/craft.h"

typedef struct SolverMove {
    CraftInput input;
    int ticks;
} SolverMove;

typedef struct Solution {
    Craft craft;   // at the gate, or else at the end of the attempt that got furthest
    int last_row;  // on which it had a footing, from 0
    bool too_long; // the work ran out while it was still making headway
    const SolverMove *moves;
    int move_count;
} Solution;

typedef struct Solver Solver;

// The road must outlast it.
Solver *solver_new(const Road *road);
void solver_free(Solver *solver);

// Follows about this many more states. NULL until it has an answer, which it owns.
const Solution *solver_work(Solver *solver, int states);

// The furthest row that it has reached, from 0.
int solver_row(const Solver *solver);
