// picket check: finds the mistakes in missions, data files and mods.
#include <stdio.h>
#include <stdlib.h>

#include "app/commands.h"
#include "app/trials.h"
#include "base/files.h"

static void read_flight(void *context, const Sortie *flown) {
    (void)context;
    (void)flown;
}

static int check_mission(const char *mission, const Options *options) {
    int mods = files_mod_count();
    Verdicts verdicts = trials_fly(mission, options, read_flight, NULL);
    files_keep_mods(mods);
    return verdicts.faults;
}

static int run(const Options *options) {
    Arena arena = {0};
    const char **missions =
        options->operand_count ? options->operands : files_list(&arena, "missions", ".lua");
    int faults = 0;
    for (; *missions; missions++) {
        faults += check_mission(*missions, options);
    }
    arena_free(&arena);
    return faults ? EXIT_BAD_CONTENT : EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_CHECK = {
    .name = "check",
    .operands = "[PATH...]",
    .summary = "find the mistakes in a mod",
    .help = MISSION_HELP,
    .options = OPTION_MOD | OPTION_SWEEP | OPTION_SEED | OPTION_SECONDS,
    .takes_any_number = true,
    .run = run,
};
