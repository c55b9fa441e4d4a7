// `picket check`: finds the mistakes in missions, data files and mods.
#include <limits.h>

#include "app/commands.h"
#include "authoring/mission_test.h"

static TestFlightResult test_mission(const void *context, const char *mission, const char *zip) {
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
    TestFlightResult result = mission_test_run(spec, options->sweep, &invocation);
    arena_free(&scratch);
    return result;
}

static bool run(App *app, Error *error) {
    (void)error; // the checker prints its own findings
    Checker checker = {
        .paths = app->options.operands, .fly = test_mission, .context = &app->options};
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
    .optional_operands = INT_MAX,
    .options = OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_SEED, &OPTION_FLAG, &OPTION_MOD, NULL},
    .run = run,
};
