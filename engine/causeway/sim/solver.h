// Finds a fast way along a road by simulating the real craft within human limits: digital inputs,
// each held for at least a fifth of a second.
//
// The method is a beam search that expands the best few states in each row. When no state gets
// through, it backtracks and widens the beam, doubling both the distance and the width each time.
// Work is counted in states rather than time, so the result is deterministic.
#pragma once

#include "causeway/sim/craft.h"

typedef struct SolverMove {
    CraftInput input;
    int ticks;
} SolverMove;

typedef struct Solution {
    Craft craft;   // at the gate, or else at the end of the furthest attempt
    int last_row;  // the last row that the craft touched, from 0
    bool too_long; // the state budget ran out while the search was still advancing
    const SolverMove *moves;
    int move_count;
} Solution;

typedef struct Solver Solver;

// The road must outlive the solver.
Solver *solver_new(const Road *road);
void solver_free(Solver *solver);

// Expands about `states` more states. Returns NULL until done. The solver owns the result.
const Solution *solver_work(Solver *solver, int states);

// The furthest row reached so far, from 0.
int solver_row(const Solver *solver);
