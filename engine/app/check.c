#include <stdio.h>

#include "app/commands.h"

static int refuse(const Options *options) {
    (void)options;
    fputs("picket: this command is not written yet\n", stderr);
    return EXIT_BAD_USAGE;
}

const Subcommand SUBCOMMAND_CHECK = {
    .name = "check",
    .operands = "[PATH...]",
    .summary = "find the mistakes in a mod",
    .help = "",
    .options = OPTION_MOD | OPTION_SWEEP | OPTION_SEED | OPTION_SECONDS,
    .takes_any_number = true,
    .run = refuse,
};
