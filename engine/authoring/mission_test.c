#include "authoring/mission_test.h"

#include "authoring/softlock_sweep.h"
#include "authoring/test_flight.h"
#include "base/console.h"
#include "picket/flight/report_text.h"

enum { MAX_TRIES = 5 };

// A lost flight may not have run the whole script, so this tries the following seeds too. Returns
// the first flight that is not lost, or else the longest.
static TestFlight fly_furthest(FlightSpec spec, TestVerdict *verdict) {
    TestFlight best = test_flight_open(spec);
    *verdict = test_flight_finish(&best);
    for (int tries = 1; tries < MAX_TRIES && verdict->outcome == OUTCOME_LOST; tries++) {
        spec.seed++;
        TestFlight next = test_flight_open(spec);
        TestVerdict next_verdict = test_flight_finish(&next);
        if (next_verdict.outcome == OUTCOME_LOST && next_verdict.ticks <= verdict->ticks) {
            test_flight_close(&next);
        } else {
            test_flight_close(&best);
            best = next;
            *verdict = next_verdict;
        }
    }
    return best;
}

// The text that the player would see, for the checker to proofread.
static cJSON *shown_text(const Sortie *sortie) {
    cJSON *shown = cJSON_CreateObject();
    cJSON_AddItemToObject(shown, "events", cJSON_Duplicate(sortie->report.events, true));
    cJSON_AddItemToObject(shown, "briefing", cJSON_Duplicate(sortie->briefing, true));
    cJSON_AddItemToObject(shown, "debrief", cJSON_Duplicate(sortie->debrief, true));
    if (sortie->report.outcome == OUTCOME_LOST) {
        cJSON_AddStringToObject(shown, "reason", sortie->report.reason.text);
    }
    return shown;
}

TestFlightResult mission_test_run(FlightSpec spec, bool sweep, const Invocation *invocation) {
    TestVerdict verdict;
    TestFlight test = fly_furthest(spec, &verdict);
    spec = test.flight.spec;
    const Sortie *sortie = test.flight.sortie;
    bool failed = test_verdict_is_failure(&verdict);
    bool lost = verdict.outcome == OUTCOME_LOST;
    if (!sortie->briefing) {
        console_print(stderr, "%s\n", verdict.reason.text);
    } else if (failed) {
        test_verdict_print(&verdict, "With ace flying", invocation, spec);
    } else if (lost) {
        console_print(stderr,
                      "%s:1: warning: ace lost all %d flights, so the ending was not tested\n  ",
                      sortie->sandbox.script.name, MAX_TRIES);
        test_verdict_print(&verdict, "That is how the longest flight ended", invocation, spec);
    } else {
        console_print(stdout, "%s: ace won in %s\n", sortie->report.mission,
                      report_format_time(verdict.ticks).text);
        console_flush();
    }
    int faults = sweep && !failed ? sweep_run(spec, sortie->report.mission, invocation) : failed;
    TestFlightResult result = {faults, lost, shown_text(sortie)};
    test_flight_close(&test);
    return result;
}
