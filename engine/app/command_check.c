// picket check: finds the mistakes in missions, data files and mods.
#include <stdlib.h>

#include "app/commands.h"
#include "authoring/checker.h"
#include "authoring/mission_test.h"

static void keep_words(void *context, const Sortie *sortie) {
    cJSON *flown = context;
    cJSON_AddItemToObject(flown, "events", cJSON_Duplicate(sortie->report.events, true));
    cJSON_AddItemToObject(flown, "briefing", cJSON_Duplicate(sortie->briefing, true));
    cJSON_AddItemToObject(flown, "debrief", cJSON_Duplicate(sortie->debrief, true));
    if (sortie->report.outcome == OUTCOME_LOST) {
        cJSON_AddStringToObject(flown, "reason", sortie->report.reason.text);
    }
}

static TestFlightResult fly(const void *context, const char *mission, const char *zip) {
    const Options *given = context;
    Arena scratch = {0};
    Options options = *given;
    if (zip) { // for the commands that reproduce a finding
        options.mods = ARENA_NEW(&scratch, const char *, ++options.mod_count);
        for (int i = 0; i < options.mod_count; i++) {
            options.mods[i] = i < given->mod_count ? given->mods[i] : zip;
        }
    }
    cJSON *flown = cJSON_CreateObject();
    Verdicts verdicts = mission_test_run(mission, &options, keep_words, flown);
    arena_free(&scratch);
    return (TestFlightResult){verdicts.faults, verdicts.warnings, flown};
}

static int run(const Options *options) {
    Checker checker = {.paths = options->operands, .fly = fly, .context = options};
    return checker_run(&checker) ? EXIT_SUCCESS : EXIT_BAD_CONTENT;
}

const Subcommand SUBCOMMAND_CHECK = {
    .name = "check",
    .operands = "[PATH...]",
    .summary = "find the mistakes in a mod",
    .help =
        "Reads missions and data files for mistakes, then has the autopilot fly each mission.\n"
        "A PATH is a mission (a number, a name or a file), a data file, a mod's folder or zip,\n"
        "or a folder of missions. With none, it checks the game's own files and every --mod.\n"
        "It exits with 1 after an error, and 0 after only warnings.\n",
    .page = "docs/modding/check.md",
    .options = OPTION_MOD | OPTION_SWEEP | OPTION_SEED | OPTION_SECONDS | OPTION_FLAG,
    .spare_operands = INT32_MAX,
    .run = run,
};
