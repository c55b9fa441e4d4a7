#include "authoring/softlock_sweep.h"

#include "authoring/test_flight.h"
#include "base/console.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/terminal.h"
#include "os/workers.h"

// Seconds between progress reports. A terminal gets one line that is overwritten.
static const double TERMINAL_INTERVAL = 0.2;
static const double LOG_INTERVAL = 5;

typedef struct Sweep {
    const char *mission_id;
    SweepPlan plan;
    TestFlight base; // flown up to the shared_ticks of the case that starts next
    Workers workers; // one for each case, which returns a TestVerdict
    double start_time, last_progress_time;
    int progress_width; // of the line that is on the terminal
} Sweep;

static TestVerdict *verdict_of(const Sweep *sweep, int index) {
    return workers_result(&sweep->workers, index);
}

// A forked worker goes on from its own copy of the base flight. Any other starts from the launch.
static int shared_ticks(const SweepCase *sweep_case) {
    return WORKERS_ARE_FORKED ? maxi(sweep_case->branch_tick, 0) : 0;
}

static void fly_case(const void *context, int index, void *result) {
    const Sweep *sweep = context;
    const SweepCase *sweep_case = &sweep->plan.cases[index];
    TestVerdict *verdict = result;
    // Forked workers would otherwise share one offset in a zip.
    if (WORKERS_ARE_FORKED && !mod_stack_reopen(&verdict->reason)) {
        verdict->outcome = OUTCOME_ERROR;
        return;
    }
    FlightSpec spec = sweep_case->spec;
    TestFlight test = shared_ticks(sweep_case) > 0 ? sweep->base : test_flight_open(spec);
    headless_flight_change_spec(&test.flight, spec);
    // A long mission's progress may go undetected, so allow at least the base flight's time.
    if (sweep->plan.base_ticks > flight_spec_tick_limit(&spec)) {
        test.progress_until = maxi(test.progress_until, sweep->plan.base_ticks);
    }
    *verdict = test_flight_run_until_stuck(&test);
    if (!WORKERS_ARE_FORKED) {
        test_flight_close(&test);
    }
}

static void erase_progress(Sweep *sweep) {
    if (sweep->progress_width > 0) {
        console_erase_line(sweep->progress_width);
    }
}

static void show_progress(Sweep *sweep) {
    const SweepPlan *plan = &sweep->plan;
    int finished = sweep->workers.finished;
    double ticks_done = 0;
    double ticks_left = 0;
    for (int i = 0; i < plan->count; i++) {
        *(i < finished ? &ticks_done : &ticks_left) +=
            plan->base_ticks - shared_ticks(&plan->cases[i]);
    }
    bool is_terminal = terminal_is_interactive();
    double now = clock_seconds();
    if (ticks_done <= 0 ||
        now < sweep->last_progress_time + (is_terminal ? TERMINAL_INTERVAL : LOG_INTERVAL)) {
        return;
    }
    erase_progress(sweep);
    int width = console_print(
        stderr, "%s: %d of %d flights, about %.0f s to go%s", sweep->mission_id, finished,
        plan->count, (now - sweep->start_time) * ticks_left / ticks_done, is_terminal ? "" : "\n");
    sweep->progress_width = is_terminal ? width : 0;
    sweep->last_progress_time = now;
}

static void fly_all_cases(Sweep *sweep) {
    sweep->start_time = sweep->last_progress_time = clock_seconds();
    for (int i = 0; i < sweep->plan.count; i++) {
        while (sweep->base.flight.sortie->report.ticks < shared_ticks(&sweep->plan.cases[i]) &&
               test_flight_step(&sweep->base)) {
        }
        workers_start(&sweep->workers);
        show_progress(sweep);
    }
    while (workers_wait(&sweep->workers)) {
        show_progress(sweep);
    }
    erase_progress(sweep);
}

static bool is_same_fault(const TestVerdict *a, const TestVerdict *b) {
    if (a->outcome == OUTCOME_TIMEOUT && b->outcome == OUTCOME_TIMEOUT) {
        return a->is_stuck == b->is_stuck && a->stall.line == b->stall.line &&
               a->stall.first_wait == b->stall.first_wait;
    }
    return a->outcome == b->outcome && text_equal(a->reason.text, b->reason.text);
}

// Counts the cases from `first` up to but not including `end` that met this fault.
static int count_same_fault(const Sweep *sweep, const TestVerdict *fault, int first, int end) {
    int count = 0;
    for (int i = first; i < end; i++) {
        count += is_same_fault(fault, verdict_of(sweep, i));
    }
    return count;
}

// Giving a stuck flight its extra time is slow, so only the first case of each fault gets it.
static void confirm_stuck_cases(const Sweep *sweep) {
    for (int i = 0; i < sweep->plan.count; i++) {
        TestVerdict *verdict = verdict_of(sweep, i);
        if (verdict->is_stuck && count_same_fault(sweep, verdict, 0, i) == 0) {
            TestFlight test = test_flight_open(sweep->plan.cases[i].spec);
            *verdict = test_flight_finish(&test);
            test_flight_close(&test);
        }
    }
}

// Prints each fault once, however many cases met it, and returns the number of faults.
static int print_faults(Sweep *sweep, const ProgramInvocation *invocation) {
    SweepPlan *plan = &sweep->plan;
    int faults = 0;
    for (int i = 0; i < plan->count; i++) {
        const TestVerdict *verdict = verdict_of(sweep, i);
        if (!test_verdict_is_failure(verdict) || count_same_fault(sweep, verdict, 0, i) > 0) {
            continue;
        }
        const char *description = plan->cases[i].description;
        int others = count_same_fault(sweep, verdict, i + 1, plan->count);
        if (others > 0) {
            description = arena_format(&plan->arena, "%s, and in %d more of the flights",
                                       description, others);
        }
        test_verdict_print(verdict, description, invocation, plan->cases[i].spec);
        faults++;
    }
    return faults;
}

static void print_summary(const Sweep *sweep) {
    const SweepPlan *plan = &sweep->plan;
    int outcomes[OUTCOME_ERROR + 1] = {0};
    int stuck = 0;
    for (int i = 0; i < plan->count; i++) {
        outcomes[verdict_of(sweep, i)->outcome]++;
        stuck += verdict_of(sweep, i)->is_stuck;
    }
    console_print(stdout, "%s: swept %d rosters, %d deadline%s, and %d losses over %d stages: ",
                  sweep->mission_id, plan->rosters, plan->deadlines,
                  plan->deadlines == 1 ? "" : "s", plan->count - plan->rosters - plan->deadlines,
                  plan->stages);
    console_print(stdout, "%d won, %d lost, %d stuck, %d ended in an error", outcomes[OUTCOME_WON],
                  outcomes[OUTCOME_LOST], stuck, outcomes[OUTCOME_ERROR] + outcomes[OUTCOME_OPEN]);
    if (outcomes[OUTCOME_TIMEOUT] > stuck) {
        console_print(stdout, ", %d still in progress", outcomes[OUTCOME_TIMEOUT] - stuck);
    }
    console_print(stdout, "\n");
    console_flush();
}

int sweep_run(SweepParams params, const char *mission_id, const ProgramInvocation *invocation) {
    Sweep sweep = {.mission_id = mission_id, .plan = sweep_plan_make(params)};
    if (sweep.plan.count == 0) {
        if (!params.is_other_branch) {
            console_print(stdout, "%s: nothing to sweep\n", mission_id);
        }
        arena_free(&sweep.plan.arena);
        return 0;
    }
    sweep.base = test_flight_open(params.base);
    sweep.workers = (Workers){.work = fly_case,
                              .context = &sweep,
                              .count = sweep.plan.count,
                              .result_size = sizeof(TestVerdict)};
    workers_open(&sweep.workers);
    fly_all_cases(&sweep);
    confirm_stuck_cases(&sweep);
    int faults = print_faults(&sweep, invocation);
    print_summary(&sweep);
    workers_close(&sweep.workers);
    test_flight_close(&sweep.base);
    arena_free(&sweep.plan.arena);
    return faults;
}
