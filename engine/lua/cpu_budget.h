// Limits how long a script runs. The script has a reserve, which every tick tops up a little. So it
// can do a lot of work once, but cannot slow the game by doing a lot in every tick.
//
// Work is counted in instructions, including a charge for calls to C, so that a slow machine does
// not stop a script sooner. CPU time is a second limit, for work that cannot be counted, such as
// `<` on two long strings.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct CpuBudget {
    int64_t instructions;          // remaining; callers subtract from this directly
    int64_t instructions_at_start; // of this tick
    double seconds;                // of CPU time remaining
    double cpu_mark, wall_mark;    // the clocks, when they were last read
} CpuBudget;

CpuBudget cpu_budget_full(void);
void cpu_budget_start_tick(CpuBudget *budget);

// Charges the CPU time since the last call. Fails if either reserve is overdrawn. A `lenient` check
// allows a small overdraft.
bool cpu_budget_check(CpuBudget *budget, bool lenient, Error *cause);

// Does not charge the script for the time since the last cpu_budget_check.
void cpu_budget_skip_time(CpuBudget *budget);
