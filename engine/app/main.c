#include <stdio.h>
#include <stdlib.h>

#include "app/commands.h"
#include "base/files.h"
#include "base/maths.h"
#include "base/text.h"

static const Subcommand *const SUBCOMMANDS[] = {
    &SUBCOMMAND_PLAY, &SUBCOMMAND_SIM,         &SUBCOMMAND_CHECK,  &SUBCOMMAND_NEW,
    &SUBCOMMAND_VIEW, &SUBCOMMAND_IMPORT_HULL, &SUBCOMMAND_LISTEN, &SUBCOMMAND_KEY_PLATE};

static const Subcommand *find_subcommand(const char *word, Error *error) {
    if (!word || word[0] == '-') {
        return &SUBCOMMAND_GAME;
    }
    const char *known[COUNT_OF(SUBCOMMANDS) + 1] = {NULL};
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (text_equal(word, SUBCOMMANDS[i]->name)) {
            return SUBCOMMANDS[i];
        }
        known[i] = SUBCOMMANDS[i]->name;
    }
    error_unknown(error, "command", word, known);
    return NULL;
}

static int bad_usage(const Subcommand *command, const char *cause) {
    const char *name = command->name ? command->name : "";
    fprintf(stderr, "picket: %s\nTry 'picket %s%s--help'.\n", cause, name, *name ? " " : "");
    return EXIT_BAD_USAGE;
}

static void print_help(const Subcommand *command) {
    enum { SUMMARY_COLUMN = 47 };
    if (command->name) {
        printf("usage: picket %s %s [OPTIONS]\n", command->name, command->operands);
    } else {
        printf("%-*s%s\n", SUMMARY_COLUMN, "usage: picket [OPTIONS]", command->summary);
        for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
            const Subcommand *other = SUBCOMMANDS[i];
            int width = printf("       picket %s %s", other->name, other->operands);
            printf("%*s%s\n", SUMMARY_COLUMN - width, "", other->summary);
        }
    }
    printf("\n%s\n", command->help);
    options_print_help(command->options | OPTION_HELP);
}

static int run_with_files(const Subcommand *command, const Options *options) {
    Error error;
    bool ready = files_open(options->program, PICKET_DATA, &error);
    for (int i = 0; i < options->mod_count && ready; i++) {
        ready = files_add_mod(options->mods[i], &error);
    }
    if (!ready) {
        fprintf(stderr, "%s\n", error.text);
    }
    int status = ready ? command->run(options) : EXIT_BAD_CONTENT;
    files_close();
    return status;
}

static int run(char **argv, Arena *arena) {
    Error error;
    const Subcommand *command = find_subcommand(argv[1], &error);
    if (!command) {
        return bad_usage(&SUBCOMMAND_GAME, error.text);
    }
    Options options;
    bool parsed = options_parse(&options, arena, argv + (command->name ? 2 : 1),
                                command->options | OPTION_HELP, &error);
    if (options.operand_count > 0 && !command->name) {
        return bad_usage(command, "the command goes before its options");
    }
    if (!parsed) {
        return bad_usage(command, error.text);
    }
    if (options.given & OPTION_HELP) {
        print_help(command);
        return EXIT_SUCCESS;
    }
    if (options.given & OPTION_VERSION) {
        puts("picket " PICKET_VERSION);
        return EXIT_SUCCESS;
    }
    int wanted = 0;
    for (; command->questions[wanted]; wanted++) {
        if (!options.operands[wanted]) {
            return bad_usage(command, command->questions[wanted]);
        }
    }
    if (options.operands[wanted] && !command->takes_any_number) {
        error_set(&error, "unexpected argument '%s'", options.operands[wanted]);
        return bad_usage(command, error.text);
    }
    options.program = argv[0];
    return run_with_files(command, &options);
}

int main(int argc, char **argv) {
    (void)argc;
    Arena arena = {0};
    int status = run(argv, &arena);
    arena_free(&arena);
    return status;
}
