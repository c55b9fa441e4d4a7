#include "authoring/test_flight.h"

#include "base/console.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/inspection.h"
#include "picket/flight/report_text.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    MAX_FLIGHT_TICKS = 240 * MINUTE,
    STUCK_AFTER = 5 * MINUTE, // with no progress
    PROGRESS_CHECK_INTERVAL = 5 * TICKS_PER_SECOND,
    MAX_TICKS_WHILE_STUCK = 100 * MINUTE,
    MAX_SHIP_TICKS_WHILE_STUCK = 10000000, // ships times ticks, which bounds the CPU time
};

static void check_progress(TestFlight *test) {
    test->progress_until =
        maxi(test->progress_until, inspection_progress_until(test->flight.sortie));
}

static int ticks_flown(const TestFlight *test) {
    return test->flight.sortie->report.ticks;
}

TestFlight test_flight_open(FlightSpec spec) {
    TestFlight test = {.flight = headless_flight_open(spec, NULL, NULL)};
    check_progress(&test);
    return test;
}

void test_flight_close(TestFlight *test) {
    headless_flight_close(&test->flight);
}

bool test_flight_step(TestFlight *test) {
    TimeLimit given = test->flight.spec.time_limit;
    int limit = given.is_set ? given.ticks : MAX_FLIGHT_TICKS;
    if (!headless_flight_step(&test->flight, limit)) {
        return false;
    }
    if (ticks_flown(test) % PROGRESS_CHECK_INTERVAL == 0 || ticks_flown(test) == limit) {
        check_progress(test);
    }
    return true;
}

static bool looks_stuck(const TestFlight *test) {
    return ticks_flown(test) - test->progress_until >= mini(STUCK_AFTER, ticks_flown(test) / 2);
}

static TestVerdict judge(const TestFlight *test) {
    const Report *report = &test->flight.sortie->report;
    TestVerdict verdict = {
        .outcome = report->outcome, .ticks = report->ticks, .reason = report->reason};
    if (report->outcome != OUTCOME_OPEN) {
        return verdict;
    }
    verdict.outcome = OUTCOME_TIMEOUT;
    verdict.is_stuck = looks_stuck(test);
    verdict.stall = stall_diagnose(&test->flight, verdict.is_stuck);
    error_set(&verdict.reason,
              verdict.is_stuck
                  ? "%s:%d: the flight never ends; it is still stuck here at %s"
                  : "%s:%d: the check gave up at %s, with the flight still in progress; if it is "
                    "meant to be longer, give --seconds",
              test->flight.sortie->sandbox.script.name, verdict.stall.line,
              report_format_time(report->ticks).text);
    return verdict;
}

// The flight is judged at each multiple of the time limit of `picket sim`.
TestVerdict test_flight_run_until_stuck(TestFlight *test) {
    int interval = flight_spec_tick_limit(&test->flight.spec);
    while (test_flight_step(test)) {
        if (ticks_flown(test) % interval == 0 && looks_stuck(test)) {
            break;
        }
    }
    return judge(test);
}

// Gives a stuck flight extra time. Losing is no recovery: endless waves kill any pilot in the end.
static bool recovers(TestFlight *test) {
    const Sortie *sortie = test->flight.sortie;
    int progress_before = test->progress_until;
    int last_tick = ticks_flown(test) + MAX_TICKS_WHILE_STUCK;
    int ship_ticks = 0;
    while (ticks_flown(test) < last_tick && ship_ticks < MAX_SHIP_TICKS_WHILE_STUCK &&
           test_flight_step(test)) {
        ship_ticks += sortie->world->ship_slots;
        if (test->progress_until > progress_before) {
            return true;
        }
    }
    return sortie->report.outcome == OUTCOME_WON || sortie->report.outcome == OUTCOME_ERROR;
}

TestVerdict test_flight_finish(TestFlight *test) {
    TestVerdict verdict;
    do {
        verdict = test_flight_run_until_stuck(test);
    } while (verdict.is_stuck && recovers(test));
    return verdict;
}

bool test_verdict_is_failure(const TestVerdict *verdict) {
    return verdict->outcome != OUTCOME_WON && verdict->outcome != OUTCOME_LOST;
}

void test_verdict_print(const TestVerdict *verdict, const char *description,
                        const ProgramInvocation *invocation, FlightSpec spec) {
    if (verdict->outcome == OUTCOME_OPEN) {
        console_print(stderr, "%s: a flight's process ended before it reported a result\n",
                      spec.mission);
    } else {
        console_print(stderr, "%s\n%s", verdict->reason.text, verdict->stall.notes);
    }
    if (verdict->ticks > flight_spec_tick_limit(&spec)) {
        spec.time_limit = (TimeLimit){verdict->ticks, true};
    }
    Arena scratch = {0};
    console_print(stderr, "  %s. To see it:\n    %s\n", description,
                  shell_sim_command(&scratch, invocation, &spec));
    arena_free(&scratch);
}
