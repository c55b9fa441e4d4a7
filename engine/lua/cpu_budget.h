// How long a script may run. It has a reserve, which each tick tops up a little: so it can do a lot
// at once, but cannot make the game crawl by doing a lot in every tick.
//
// Work is counted in instructions, whether Lua's own or the worth of a call to C, so that a script
// fails alike on every machine. The processor's clock is a backstop for what cannot be counted,
// such as `<` on two long strings.
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct CpuBudget {
    int64_t instructions; // left; spending takes them straight from here
    int64_t instructions_at_start;
    double seconds; // of the processor's, left
    double processor_mark, wall_mark;
} CpuBudget;

CpuBudget cpu_budget_full(void);
void cpu_budget_start_tick(CpuBudget *budget);

// Takes off the time that has been used since the last call. False, with the cause, if either
// reserve is overdrawn. One that is `lenient` allows a little more.
bool cpu_budget_check(CpuBudget *budget, bool lenient, Error *cause);

// The time since the last call of cpu_budget_check was not the script's.
void cpu_budget_skip_time(CpuBudget *budget);
