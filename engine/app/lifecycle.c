#include "app/lifecycle.h"

#include <string.h>

#include "app/commands.h"
#include "app/register_actions.h"
#include "base/console.h"
#include "base/files.h"
#include "os/terminal.h"

enum { EXIT_BAD_USAGE = 2 };

// Without the data, the page's path is relative. The man page is made that way, to suit any prefix.
static void print_help(const App *app, const Subcommand *command, const char *data_folder) {
    subcommand_print_help(command);
    Error ignored;
    bool found = files_open(app->options.invocation.program, data_folder, &ignored);
    console_print(stdout, "\nFor more, see %s%s%s\n", found ? files_data_folder() : "",
                  found ? "/" : "", command->manual_page);
}

static void refuse_usage(App *app, const Subcommand *command, const Error *error) {
    console_print(stderr, "picket: %s\nTry '%s --help'.\n", error->text, command->name);
    app->status = EXIT_BAD_USAGE;
}

static bool run_command(App *app, const Subcommand *command, const char *data_folder,
                        Error *error) {
    const ProgramInvocation *invocation = &app->options.invocation;
    bool ok = files_open(invocation->program, data_folder, error);
    for (int i = 0; i < invocation->mod_count && ok; i++) {
        ok = mod_stack_add(invocation->mods[i], error);
    }
    if (ok && !options_resolve_wingmen(&app->options, &app->arena, error)) {
        refuse_usage(app, command, error);
        return true;
    }
    return ok && command->run(app, error);
}

App *app_init(char **argv, const char *data_folder, const char *version) {
    terminal_open();
    for (char **argument = argv; *argument; argument++) {
        console_add_name(*argument);
    }
    register_game_actions();
    Arena arena = {0};
    App *app = ARENA_NEW(&arena, App, 1);
    app->arena = arena;

    Error error;
    const Subcommand *command;
    if (!subcommand_parse(&command, &app->options, &app->arena, argv, &error)) {
        refuse_usage(app, command, &error);
    } else if (app->options.help) {
        print_help(app, command, data_folder);
    } else if (app->options.version) {
        console_print(stdout, "picket %s\n", version);
    } else if (!run_command(app, command, data_folder, &error)) {
        console_print(stderr, "%s\n", error.text);
        app->status = EXIT_FAILURE;
    }
    return app;
}

bool app_frame(App *app) {
    return app->status == EXIT_SUCCESS && app->loop.frame && app->loop.frame(app->loop.state);
}

int app_quit(App *app) {
    if (app->loop.quit && !app->loop.quit(app->loop.state)) {
        app->status = EXIT_FAILURE;
    }
    files_close();
    int status = app->status;
    arena_free(&app->arena); // the app itself is in it
    int write_error = console_flush();
    if (write_error) {
        console_print(stderr, "picket: cannot write to standard output: %s\n",
                      strerror(write_error));
    }
    terminal_close(status != EXIT_SUCCESS);
    return write_error && status == EXIT_SUCCESS ? EXIT_FAILURE : status;
}
