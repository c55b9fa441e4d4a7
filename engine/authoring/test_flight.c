#include "authoring/test_flight.h"

#include <string.h>

#include "authoring/sim_command.h"
#include "base/console.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/inspection.h"
#include "picket/flight/report_text.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LONGEST_FLIGHT = 240 * MINUTE,
    STUCK_AFTER = 5 * MINUTE, // with no progress
    TICKS_BETWEEN_LOOKS = 5 * TICKS_PER_SECOND,
    MAX_TICKS_WHILE_STUCK = 100 * MINUTE,
    MAX_SHIP_TICKS_WHILE_STUCK = 10000000,
};

static void look_for_progress(TestFlight *trial) {
    trial->progress_until = maxi(trial->progress_until, inspection_progress_until(trial->sortie));
}

TestFlight test_flight_open(const char *mission, const Options *options) {
    cJSON *situation = options_situation(options);
    TestFlight trial = {.options = options,
                        .sortie = sortie_open((SortieParams){.mission = mission,
                                                             .pilot = "ace",
                                                             .seed = options->seed,
                                                             .situation = situation},
                                              bind_mission_library)};
    cJSON_Delete(situation);
    autopilot_start(&trial.ace, "ace", options->seed);
    sortie_launch(trial.sortie);
    look_for_progress(&trial);
    return trial;
}

void test_flight_close(TestFlight *trial) {
    sortie_close(trial->sortie);
}

bool test_flight_step(TestFlight *trial) {
    Sortie *sortie = trial->sortie;
    int limit =
        trial->options->given & OPTION_SECONDS ? trial->options->most_ticks : LONGEST_FLIGHT;
    if (sortie->report.outcome != OUTCOME_OPEN || sortie->report.ticks >= limit) {
        return false;
    }
    Controls controls = autopilot_fly(&trial->ace, sortie->world);
    sortie_tick(sortie,
                options_is_idle(trial->options, sortie->report.ticks) ? (Controls){0} : controls);
    if (sortie->report.ticks % TICKS_BETWEEN_LOOKS == 0 || sortie->report.ticks == limit) {
        look_for_progress(trial);
    }
    return true;
}

static bool looks_stuck(const TestFlight *trial) {
    int ticks = trial->sortie->report.ticks;
    return ticks - trial->progress_until >= mini(STUCK_AFTER, ticks / 2);
}

static TestResult describe(TestFlight *trial) {
    const Report *report = &trial->sortie->report;
    TestResult found = {
        .outcome = report->outcome, .ticks = report->ticks, .reason = report->reason};
    if (report->outcome != OUTCOME_OPEN) {
        return found;
    }
    found.outcome = OUTCOME_TIMEOUT;
    found.is_stuck = looks_stuck(trial);
    StallDiagnosis stall = stall_diagnose(trial->sortie, found.is_stuck ? &trial->ace : NULL);
    found.line = stall.line;
    memcpy(found.notes, stall.notes, sizeof found.notes);
    const char *name = trial->sortie->sandbox.script.name;
    if (found.is_stuck) {
        error_set(&found.reason, "%s:%d: the flight never ends; it is still stuck here at %s", name,
                  stall.line, report_format_time(report->ticks).text);
    } else {
        error_set(&found.reason,
                  "%s:%d: the check gave up at %s, with the flight still in progress; if it is "
                  "meant to be longer, give --seconds",
                  name, stall.line, report_format_time(report->ticks).text);
    }
    return found;
}

// It is judged each time that `picket sim` would have stopped it.
void test_flight_run_until_stuck(TestFlight *trial, TestResult *finding) {
    while (test_flight_step(trial)) {
        if (trial->sortie->report.ticks % trial->options->most_ticks == 0 && looks_stuck(trial)) {
            break;
        }
    }
    *finding = describe(trial);
}

// Flies on. A loss does not count as recovery, since endless waves kill the pilot in the end.
static bool recovers(TestFlight *trial) {
    const Sortie *sortie = trial->sortie;
    int progress_before = trial->progress_until;
    int last_tick = sortie->report.ticks + MAX_TICKS_WHILE_STUCK;
    int ship_ticks = 0;
    while (sortie->report.ticks < last_tick && ship_ticks < MAX_SHIP_TICKS_WHILE_STUCK &&
           test_flight_step(trial)) {
        ship_ticks += sortie->world->ship_slots;
        if (trial->progress_until > progress_before) {
            return true;
        }
    }
    return sortie->report.outcome == OUTCOME_WON || sortie->report.outcome == OUTCOME_ERROR;
}

void test_flight_finish(TestFlight *trial, TestResult *finding) {
    do {
        test_flight_run_until_stuck(trial, finding);
    } while (finding->is_stuck && recovers(trial));
}

bool test_result_is_failure(const TestResult *finding) {
    return finding->outcome != OUTCOME_WON && finding->outcome != OUTCOME_LOST;
}

void test_result_print(const char *mission, const Options *options, const TestResult *finding,
                       const char *circumstances) {
    if (finding->outcome == OUTCOME_OPEN) {
        console_print(stderr, "%s: a flight was stopped from outside before it could report\n",
                      mission);
    } else {
        console_print(stderr, "%s\n%s", finding->reason.text, finding->notes);
    }
    console_print(stderr, "  %s. To see it:\n    ", circumstances);
    Options long_enough = *options;
    if (finding->ticks > options->most_ticks) {
        long_enough.given |= OPTION_SECONDS;
        long_enough.most_ticks = finding->ticks;
    }
    sim_command_print(stderr, mission, &long_enough);
}
