#include "authoring/mission_test.h"

#include <stdio.h>

#include "authoring/softlock_sweep.h"
#include "authoring/test_flight.h"
#include "base/console.h"
#include "picket/flight/report_text.h"

enum { MOST_TRIES = 5 };

// Tries seed after seed for a flight that is not lost, since that has been through the whole
// script. Failing that, it leaves the options at the one that lasted longest.
static Trial fly_furthest(const char *mission, Options *options, Finding *finding) {
    Trial best = trial_open(mission, options);
    trial_finish(&best, finding);
    Options next = *options;
    for (int tries = 1; tries < MOST_TRIES && finding->outcome == OUTCOME_LOST; tries++) {
        next.seed++;
        Finding found;
        Trial trial = trial_open(mission, &next);
        trial_finish(&trial, &found);
        if (found.outcome == OUTCOME_LOST &&
            trial.sortie->report.ticks <= best.sortie->report.ticks) {
            trial_close(&trial);
            continue;
        }
        trial_close(&best);
        best = trial;
        best.options = options;
        options->seed = next.seed;
        *finding = found;
    }
    return best;
}

Verdicts trials_fly(const char *mission, const Options *options, FlightReader *read,
                    void *context) {
    Verdicts verdicts = {0};
    Options flown = *options;
    Finding finding;
    Trial trial = fly_furthest(mission, &flown, &finding);
    const Sortie *sortie = trial.sortie;
    const Report *report = &sortie->report;
    if (!sortie->briefing) {
        console_print(stderr, "%s\n", finding.reason.text);
    } else if (trial_has_failed(&finding)) {
        trial_report(mission, &flown, &finding, "With ace flying");
    } else if (finding.outcome == OUTCOME_LOST) {
        Finding warning = {.outcome = OUTCOME_LOST, .ticks = finding.ticks};
        error_set(&warning.reason, "%s:1: warning: ace lost all %d flights, so the end is untried",
                  sortie->sandbox.script.name, MOST_TRIES);
        snprintf(warning.notes, sizeof warning.notes, "  %s\n", finding.reason.text);
        trial_report(mission, &flown, &warning, "That was the longest");
        verdicts.warnings++;
    } else {
        console_print(stdout, "%s: ace won in %s\n", report->mission,
                      summary_clock(report->ticks).text);
        console_flush();
    }
    read(context, sortie);
    if (trial_has_failed(&finding)) {
        verdicts.faults++;
    } else if (options->given & OPTION_SWEEP) {
        verdicts.faults += sweep_fly(mission, report->mission, &flown);
    }
    trial_close(&trial);
    return verdicts;
}
