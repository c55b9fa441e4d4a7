#include "lua/cpu_budget.h"

#include <math.h>

#include "base/tick.h"
#include "os/clock.h"

enum { MILLION = 1000000, MAX_INSTRUCTIONS = 20 * MILLION, INSTRUCTIONS_PER_TICK = 250000 };
static const double MAX_SECONDS = 1;
static const double SECONDS_PER_TICK = 1.0 / TICKS_PER_SECOND; // a whole frame
static const double LENIENCY = 0.05;                           // as a share of a full reserve
static const double SECONDS_BETWEEN_READINGS = 0.002;

// The CPU clock is slow to read, so it is read only when enough real time has passed.
static double seconds_since_mark(CpuBudget *budget) {
    double wall = clock_seconds();
    if (fabs(wall - budget->wall_mark) < SECONDS_BETWEEN_READINGS) {
        return 0;
    }
    double before = budget->cpu_mark;
    budget->wall_mark = wall;
    budget->cpu_mark = clock_cpu_seconds();
    return fmax(budget->cpu_mark - before, 0);
}

CpuBudget cpu_budget_full(void) {
    return (CpuBudget){.instructions = MAX_INSTRUCTIONS, .seconds = MAX_SECONDS};
}

void cpu_budget_start_tick(CpuBudget *budget) {
    int64_t topped_up = budget->instructions + INSTRUCTIONS_PER_TICK;
    budget->instructions = topped_up < MAX_INSTRUCTIONS ? topped_up : MAX_INSTRUCTIONS;
    budget->instructions_at_start = budget->instructions;
    budget->seconds = fmin(budget->seconds + SECONDS_PER_TICK, MAX_SECONDS);
    cpu_budget_skip_time(budget);
}

bool cpu_budget_check(CpuBudget *budget, bool lenient, Error *cause) {
    double overdraft = lenient ? LENIENCY : 0;
    budget->seconds -= seconds_since_mark(budget);
    if ((double)budget->instructions >= -overdraft * MAX_INSTRUCTIONS) {
        return budget->seconds >= -overdraft * MAX_SECONDS ||
               error_set(cause, "ran for more than a second of CPU time");
    }
    if (budget->instructions_at_start > MAX_INSTRUCTIONS - MILLION) {
        return error_set(
            cause,
            "ran %d million instructions in one tick; look for a loop with no wait, or "
            "a slow pattern",
            MAX_INSTRUCTIONS / MILLION);
    }
    return error_set(
        cause, "ran more than %d instructions a tick for too long; spread the work over more ticks",
        INSTRUCTIONS_PER_TICK);
}

void cpu_budget_skip_time(CpuBudget *budget) {
    seconds_since_mark(budget);
}
