#include "authoring/mission_test.h"

#include <stdio.h>

#include "authoring/softlock_sweep.h"
#include "authoring/test_flight.h"
#include "base/console.h"
#include "picket/flight/report_text.h"

enum { MAX_TRIES = 5 };

// Tries seed after seed for a flight that is not lost, since that has been through the whole
// script. Failing that, it leaves the options at the one that lasted longest.
static TestFlight fly_furthest(const char *mission, Options *options, TestResult *finding) {
    TestFlight best = test_flight_open(mission, options);
    test_flight_finish(&best, finding);
    Options next = *options;
    for (int tries = 1; tries < MAX_TRIES && finding->outcome == OUTCOME_LOST; tries++) {
        next.seed++;
        TestResult found;
        TestFlight trial = test_flight_open(mission, &next);
        test_flight_finish(&trial, &found);
        if (found.outcome == OUTCOME_LOST &&
            trial.sortie->report.ticks <= best.sortie->report.ticks) {
            test_flight_close(&trial);
            continue;
        }
        test_flight_close(&best);
        best = trial;
        best.options = options;
        options->seed = next.seed;
        *finding = found;
    }
    return best;
}

Verdicts mission_test_run(const char *mission, const Options *options, FlightReader *read,
                          void *context) {
    Verdicts verdicts = {0};
    Options flown = *options;
    TestResult finding;
    TestFlight trial = fly_furthest(mission, &flown, &finding);
    const Sortie *sortie = trial.sortie;
    const Report *report = &sortie->report;
    if (!sortie->briefing) {
        console_print(stderr, "%s\n", finding.reason.text);
    } else if (test_result_is_failure(&finding)) {
        test_result_print(mission, &flown, &finding, "With ace flying");
    } else if (finding.outcome == OUTCOME_LOST) {
        TestResult warning = {.outcome = OUTCOME_LOST, .ticks = finding.ticks};
        error_set(&warning.reason, "%s:1: warning: ace lost all %d flights, so the end is untried",
                  sortie->sandbox.script.name, MAX_TRIES);
        snprintf(warning.notes, sizeof warning.notes, "  %s\n", finding.reason.text);
        test_result_print(mission, &flown, &warning, "That was the longest");
        verdicts.warnings++;
    } else {
        console_print(stdout, "%s: ace won in %s\n", report->mission,
                      report_format_time(report->ticks).text);
        console_flush();
    }
    read(context, sortie);
    if (test_result_is_failure(&finding)) {
        verdicts.faults++;
    } else if (options->given & OPTION_SWEEP) {
        verdicts.faults += sweep_run(mission, report->mission, &flown);
    }
    test_flight_close(&trial);
    return verdicts;
}
