#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "app/game_actions.h"
#include "base/console.h"
#include "base/files.h"
#include "base/text.h"
#include "os/terminal.h"

enum { MAX_CHILDREN = 16 };

static const char *last_word(const char *name) {
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

static const Subcommand *find_child(const Subcommand *parent, const char *word, Error *error) {
    const char *known[MAX_CHILDREN + 1] = {NULL};
    for (int i = 0; parent->children[i]; i++) {
        known[i] = last_word(parent->children[i]->name);
        if (text_equal(word, known[i])) {
            return parent->children[i];
        }
    }
    error_unknown(error, "command", word, known);
    return NULL;
}

static int bad_usage(const Subcommand *command, const char *cause) {
    const char *name = command->name ? command->name : "";
    console_print(stderr, "picket: %s\nTry 'picket %s%s--help'.\n", cause, name, *name ? " " : "");
    return EXIT_BAD_USAGE;
}

// The man page is made before the data is in its place, and so gets a path that suits any prefix.
static void print_page(const Subcommand *command, const char *program) {
    Error ignored;
    bool found = files_open(program, PICKET_DATA, &ignored);
    console_print(stdout, "\nThe manual has more, in %s%s%s\n", found ? files_data_folder() : "",
                  found ? "/" : "", command->page);
    files_close();
}

static void print_help(const Subcommand *command) {
    enum { SUMMARY_COLUMN = 47 };
    if (!command->children) {
        console_print(stdout, "usage: picket %s %s [OPTIONS]\n", command->name, command->operands);
    }
    for (int i = -1; command->children && (i < 0 || command->children[i]); i++) {
        const Subcommand *shown = i < 0 ? command : command->children[i];
        int width = console_print(stdout, "%s picket %s%s%s", i < 0 ? "usage:" : "      ",
                                  shown->name ? shown->name : "", shown->name ? " " : "",
                                  i < 0 ? "[OPTIONS]" : shown->operands);
        console_print(stdout, "%*s%s\n", SUMMARY_COLUMN - width, "", shown->summary);
    }
    console_print(stdout, "\n%s\n", command->help);
    options_print_help(command->options | OPTION_HELP);
}

static int run_with_files(const Subcommand *command, const Options *options) {
    Error error;
    bool ready = files_open(options->program, PICKET_DATA, &error);
    for (int i = 0; i < options->mod_count && ready; i++) {
        ready = mod_stack_add(options->mods[i], &error);
    }
    int status = ready ? command->run(options) : exit_status(false, &error);
    files_close();
    return status;
}

static int run(char **argv, Arena *arena) {
    Error error;
    const Subcommand *command = &SUBCOMMAND_GAME;
    char **words = argv + 1;
    for (; command->children && *words && **words != '-'; words++) {
        const Subcommand *child = find_child(command, *words, &error);
        if (!child) {
            return bad_usage(command, error.text);
        }
        command = child;
    }
    Options options;
    bool parsed = options_parse(&options, arena, words, command->options | OPTION_HELP, &error);
    if (options.operand_count > 0 && command->children) {
        return bad_usage(command, "the command goes before its options");
    }
    if (!parsed) {
        return bad_usage(command, error.text);
    }
    options.program = argv[0];
    if (options.given & OPTION_HELP) {
        print_help(command);
        print_page(command, options.program);
        return EXIT_SUCCESS;
    }
    if (options.given & OPTION_VERSION) {
        console_print(stdout, "%s\n", "picket " PICKET_VERSION);
        return EXIT_SUCCESS;
    }
    int wanted = 0;
    for (; command->questions[wanted]; wanted++) {
        if (!options.operands[wanted]) {
            return bad_usage(command, command->questions[wanted]);
        }
    }
    if (options.operand_count - wanted > command->spare_operands) {
        error_set(&error, "unexpected argument '%s'",
                  options.operands[wanted + command->spare_operands]);
        return bad_usage(command, error.text);
    }
    if (command->check_usage && !command->check_usage(&options, &error)) {
        return bad_usage(command, error.text);
    }
    return run_with_files(command, &options);
}

int main(int argc, char **argv) {
    terminal_guard_streams();
    for (int i = 0; i < argc; i++) {
        console_add_name(argv[i]);
    }
    register_game_actions();
    Arena arena = {0};
    int status = run(argv, &arena);
    arena_free(&arena);
    int failure = console_flush();
    if (failure) {
        console_print(stderr, "picket: cannot write to standard output: %s\n", strerror(failure));
    }
    return failure && status == EXIT_SUCCESS ? EXIT_FAILURE : status;
}
