// `picket check`: finds the mistakes in missions, data files and mods.
#include "app/commands.h"
#include "authoring/checker.h"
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

static TestFlightResult test_mission(FlightSpec spec, bool sweep, const Invocation *invocation) {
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

// The checker calls this for each mission that is fit to fly.
static TestFlightResult on_mission(const void *context, const char *mission, const char *zip) {
    const Options *options = context;
    Arena scratch = {0};
    Invocation invocation = options->invocation;
    if (zip) { // the commands that reproduce a finding need it as one more --mod
        invocation.mods = ARENA_NEW(&scratch, const char *, ++invocation.mod_count);
        for (int i = 0; i < invocation.mod_count; i++) {
            invocation.mods[i] = i + 1 < invocation.mod_count ? options->invocation.mods[i] : zip;
        }
    }
    FlightSpec spec = options->flight;
    spec.mission = mission;
    spec.pilot = "ace";
    TestFlightResult result = test_mission(spec, options->sweep, &invocation);
    arena_free(&scratch);
    return result;
}

static bool run(App *app, Error *error) {
    (void)error; // the checker prints its own findings
    Checker checker = {.paths = app->options.operands, .fly = on_mission, .context = &app->options};
    app->status = checker_run(&checker) ? EXIT_SUCCESS : EXIT_FAILURE;
    return true;
}

static const Option OPTIONS[] = {
    {"--sweep", NULL, "search for soft-locks, by destroying each ship at each stage", parse_switch,
     STORE_IN(sweep)},
    {"--seconds", "S", "give up on a flight at that time (default four hours)", parse_seconds,
     STORE_IN(flight.time_limit)},
    {0},
};

const Subcommand CHECK_COMMAND = {
    .name = "picket check",
    .operands = "[PATH...]",
    .summary = "find mistakes in missions and mods",
    .description =
        "Checks missions and data files for mistakes, then has the autopilot fly each mission.\n"
        "A PATH is a mission (a number, a name or a file), a data file, a mod's folder or zip,\n"
        "or a folder of missions. With no PATH, it checks the game's own files and every --mod.\n"
        "The exit status is 1 if there are errors, and 0 if there are only warnings.\n",
    .manual_page = "docs/modding/check.md",
    .options = OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_SEED, &OPTION_FLAG, &OPTION_MOD, NULL},
    .run = run,
};
