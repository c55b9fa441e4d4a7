// `picket check`: finds the mistakes in missions, data files and mods.
#include "app/commands.h"
#include "authoring/checker.h"

static bool run(App *app, Error *error) {
    (void)error; // the checker prints its own findings
    const Options *options = &app->options;
    Checker checker = {.paths = options->operands,
                       .flight = options->flight,
                       .sweep = options->sweep,
                       .invocation = options->invocation};
    app->status = checker_run(checker) ? EXIT_SUCCESS : EXIT_FAILURE;
    return true;
}

static const Option OPTIONS[] = {
    {"--sweep", NULL, "search for soft-locks, by losing ships and parts at each stage",
     parse_switch, STORE_IN(sweep)},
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
