// What a command is. Each is defined in a file named command_NAME.c, and listed in commands.c.
#pragma once

#include <stdlib.h>

#include "app/lifecycle.h"
#include "app/options.h"

// How a command that uses the window or the sound card keeps running after its `run` has returned.
// Both functions print their own errors.
typedef struct FrameCallbacks {
    void *state;
    bool (*frame)(void *state); // returns false to stop
    bool (*quit)(void *state);  // returns false if the command failed; called even if `run` failed
} FrameCallbacks;

struct App {
    Arena arena; // lasts until app_quit
    Options options;
    FrameCallbacks loop; // zero unless the command sets it
    int status;          // a command that prints its own errors sets this to EXIT_FAILURE
};

typedef struct Subcommand {
    const char *name;        // as typed, such as "picket causeway sim"
    const char *operands;    // as in "FILE [PATH...]", which also sets how many it takes
    const char *summary;     // for lists of commands
    const char *description; // for the command's own --help
    const char *manual_page;

    // Any of these may be NULL.
    const Option *options;                                     // ends with a zeroed row
    const Option *const *shared_options;                       // ends with NULL
    const struct Subcommand *const *children;                  // ends with NULL
    bool (*check_usage)(const Options *options, Error *error); // refuses bad combinations

    // The game's files and the mods are open. After a failure the program exits with status 1.
    bool (*run)(App *app, Error *error);
} Subcommand;

// `picket` itself, and its children.
extern const Subcommand ROOT_COMMAND;
extern const Subcommand *const SUBCOMMANDS[];

// Finds the command that `argv` names, and parses the rest for it. Sets *command even on failure.
bool subcommand_parse(const Subcommand **command, Options *options, Arena *arena, char **argv,
                      Error *error);

// Every option that the command accepts, in the order of its --help, and then a zeroed row.
const Option *subcommand_options(const Subcommand *command, Arena *arena);

void subcommand_print_help(const Subcommand *command);

// Opens Picket's window, and in it the command's first operand, if there is one.
bool picket_window_open_file(App *app, Error *error);

// For the commands that take a mission.
#define MISSION_HELP "MISSION is a number in the campaign, a name, or the path of a Lua file.\n"
