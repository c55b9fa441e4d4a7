#include "authoring/softlock_sweep.h"

#include <string.h>

#include "authoring/progress_meter.h"
#include "authoring/sweep_plan.h"
#include "authoring/test_flight.h"
#include "base/console.h"
#include "base/text.h"
#include "os/workers.h"

typedef struct Sweep {
    const char *mission;
    TestFlight trunk; // ace's own flight, which each loss branches from
    int trunk_ticks;  // its whole length
    const SweepCase *variation;
} Sweep;

static void vary(TestFlight *trial, const Options *options) {
    trial->options = options;
    for (int i = 0; i < options->debug_command_count; i++) {
        sortie_schedule(trial->sortie, options->debug_commands[i]);
    }
}

// This runs in a copy of the program, so it can use the trunk up, and need free nothing.
static void fly_variation(void *context, void *finding) {
    Sweep *sweep = context;
    const Options *options = &sweep->variation->options;
    Error error;
    if (!mod_stack_reopen(&error)) { // or every copy would share one place in a zip
        *(TestResult *)finding = (TestResult){.outcome = OUTCOME_ERROR, .reason = error};
        return;
    }
    TestFlight trial =
        sweep->variation->parts_at < 0 ? test_flight_open(sweep->mission, options) : sweep->trunk;
    vary(&trial, options);
    // A long mission's progress may not show, so each flight gets at least the time that ace took.
    if (sweep->trunk_ticks > options->most_ticks) {
        trial.progress_until = maxi(trial.progress_until, sweep->trunk_ticks);
    }
    test_flight_run_until_stuck(&trial, finding);
}

// The first row of the notes tells apart two calls of one function that waits.
static bool is_same_fault(const TestResult *a, const TestResult *b) {
    bool same_cause = a->outcome == OUTCOME_TIMEOUT
                          ? a->line == b->line && a->is_stuck == b->is_stuck
                          : text_equal(a->reason.text, b->reason.text);
    return a->outcome == b->outcome && same_cause &&
           strncmp(a->notes, b->notes, strcspn(a->notes, "\n") + 1) == 0;
}

// Making sure that a flight is stuck is slow, so it is done once for each fault.
static void confirm_stuck(const char *mission, const SweepPlan *plan, const Workers *workers) {
    for (int i = 0; i < plan->count; i++) {
        TestResult *finding = workers_result(workers, i);
        bool is_new = finding->is_stuck;
        for (int earlier = 0; earlier < i && is_new; earlier++) {
            is_new = !is_same_fault(finding, workers_result(workers, earlier));
        }
        if (is_new) {
            const Options *options = &plan->variations[i].options;
            TestFlight trial = test_flight_open(mission, options);
            vary(&trial, options);
            test_flight_finish(&trial, finding);
            test_flight_close(&trial);
        }
    }
}

// One for each fault, however many flights met it.
static int report_findings(const char *mission, SweepPlan *plan, const Workers *workers) {
    int faults = 0;
    for (int i = 0; i < plan->count; i++) {
        const TestResult *finding = workers_result(workers, i);
        int earlier = 0;
        int later = 0;
        for (int other = 0; other < plan->count && test_result_is_failure(finding); other++) {
            bool is_same = is_same_fault(finding, workers_result(workers, other));
            earlier += is_same && other < i;
            later += is_same && other > i;
        }
        if (test_result_is_failure(finding) && earlier == 0) {
            const SweepCase *variation = &plan->variations[i];
            const char *with_others = arena_format(
                &plan->arena, "%s, and in %d more of the flights", variation->circumstances, later);
            test_result_print(mission, &variation->options, finding,
                              later > 0 ? with_others : variation->circumstances);
            faults++;
        }
    }
    return faults;
}

static void print_tally(const char *id, const SweepPlan *plan, const Workers *workers) {
    int tally[OUTCOME_ERROR + 1] = {0};
    int unfinished = 0;
    for (int i = 0; i < plan->count; i++) {
        const TestResult *finding = workers_result(workers, i);
        tally[finding->outcome]++;
        unfinished += finding->outcome == OUTCOME_TIMEOUT && !finding->is_stuck;
    }
    console_print(
        stdout,
        "%s: swept %d rosters, %d deadline%s, and %d losses over %d stages: %d won, %d lost, %d "
        "stuck, %d ended in an error",
        id, plan->rosters, plan->deadlines, plan->deadlines == 1 ? "" : "s",
        plan->count - plan->rosters - plan->deadlines, plan->stages, tally[OUTCOME_WON],
        tally[OUTCOME_LOST], tally[OUTCOME_TIMEOUT] - unfinished,
        tally[OUTCOME_ERROR] + tally[OUTCOME_OPEN]);
    if (unfinished > 0) {
        console_print(stdout, ", %d still in progress", unfinished);
    }
    console_print(stdout, "\n");
    console_flush();
}

// The later that a flight parts from ace's, the less of it there is to fly.
static void show_progress(ProgressMeter *progress, const SweepPlan *plan, int finished) {
    double flown = 0;
    double all = 0;
    for (int i = 0; i < plan->count; i++) {
        all += plan->ticks - plan->variations[i].parts_at;
        flown = i < finished ? all : flown;
    }
    progress_show(progress, finished, flown / all);
}

int sweep_run(const char *mission, const char *id, const Options *options) {
    SweepPlan plan = sweep_plan(mission, options);
    ProgressMeter progress = progress_begin(id, "flights", plan.count);
    Sweep sweep = {
        .mission = mission, .trunk = test_flight_open(mission, options), .trunk_ticks = plan.ticks};
    Workers workers;
    workers_open(&workers, plan.count, sizeof(TestResult));
    for (int i = 0; i < plan.count; i++) {
        sweep.variation = &plan.variations[i];
        while (sweep.trunk.sortie->report.ticks < sweep.variation->parts_at &&
               test_flight_step(&sweep.trunk)) {
        }
        workers_start(&workers, fly_variation, &sweep);
        show_progress(&progress, &plan, workers.finished);
    }
    while (workers_wait(&workers)) {
        show_progress(&progress, &plan, workers.finished);
    }
    progress_end(&progress);

    confirm_stuck(mission, &plan, &workers);
    int faults = report_findings(mission, &plan, &workers);
    print_tally(id, &plan, &workers);
    workers_close(&workers);
    test_flight_close(&sweep.trunk);
    arena_free(&plan.arena);
    return faults;
}
