#include <stdio.h>

#include "app/commands.h"

static int refuse(const Options *options) {
    (void)options;
    fputs("picket: this command is not written yet\n", stderr);
    return EXIT_BAD_USAGE;
}

const Subcommand SUBCOMMAND_NEW = {
    .name = "new",
    .operands = "DIR",
    .summary = "start a mod, with a working mission",
    .help = "",
    .run = refuse,
};
