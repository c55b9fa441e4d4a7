// The commands, each of which is defined in its own file.
#pragma once

#include <stdlib.h>

#include "app/options.h"
#include "base/console.h"

typedef struct Subcommand {
    const char *name;     // all that is typed after "picket"; NULL for the game itself
    const char *operands; // as the usage line shows them
    const char *summary, *help;
    const char *page; // of the manual, from the game's own folder
    Option options;
    const char *questions[3]; // one for each operand, asked if it is missing; then NULL
    int spare_operands;       // how many more it may be given
    const struct Subcommand *const *children; // ending with NULL

    // Refuses operands and options that do not go together. It may be NULL.
    bool (*check_usage)(const Options *options, Error *error);

    // Prints its own errors, and returns the exit status.
    int (*run)(const Options *options);
} Subcommand;

extern const Subcommand SUBCOMMAND_GAME, SUBCOMMAND_PLAY, SUBCOMMAND_SIM, SUBCOMMAND_CHECK,
    SUBCOMMAND_NEW, SUBCOMMAND_VIEW, SUBCOMMAND_IMPORT_HULL, SUBCOMMAND_LISTEN,
    SUBCOMMAND_KEY_PLATE, SUBCOMMAND_CAUSEWAY;

// Prints the error, unless all went well.
static inline int exit_status(bool ok, const Error *error) {
    if (!ok) {
        console_print(stderr, "%s\n", error->text);
    }
    return ok ? EXIT_SUCCESS : EXIT_BAD_CONTENT;
}

// For those that fly a mission.
#define MISSION_HELP "MISSION is a number in the campaign, a name, or the path of a Lua file.\n"
#define WHICH_MISSION "which mission? Give a number, a name or a path"
#define FLIGHT_OPTIONS                                                                             \
    (OPTION_MOD | OPTION_NO_SHAKE | OPTION_NO_FLASHES | OPTION_SEED | OPTION_DIFFICULTY)
#define HISTORY_OPTIONS (OPTION_DEAD | OPTION_WING | OPTION_FLAG | OPTION_DESTROY)
