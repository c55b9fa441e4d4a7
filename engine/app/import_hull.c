#include <stdio.h>

#include "app/commands.h"

static int refuse(const Options *options) {
    (void)options;
    fputs("picket: this command is not written yet\n", stderr);
    return EXIT_BAD_USAGE;
}

const Subcommand SUBCOMMAND_IMPORT_HULL = {
    .name = "import-hull",
    .operands = "MODEL.obj HULL.json",
    .summary = "make a hull of a model",
    .help = "",
    .options = OPTION_MOD | OPTION_LENGTH,
    .run = refuse,
};
