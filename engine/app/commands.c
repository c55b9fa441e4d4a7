// The table of commands, and the code that picks a command from it and prints its help.
#include "app/commands.h"

#include <string.h>

#include "base/console.h"
#include "base/text.h"
#include "os/fs.h"

extern const Subcommand PLAY_COMMAND, SIM_COMMAND, FILM_COMMAND, CHECK_COMMAND, NEW_COMMAND,
    VIEW_COMMAND, IMPORT_HULL_COMMAND, LISTEN_COMMAND, KEY_PLATE_COMMAND, CAUSEWAY_COMMAND;

const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_COMMAND, &SIM_COMMAND,         &FILM_COMMAND,   &CHECK_COMMAND,     &NEW_COMMAND,
    &VIEW_COMMAND, &IMPORT_HULL_COMMAND, &LISTEN_COMMAND, &KEY_PLATE_COMMAND, &CAUSEWAY_COMMAND,
    NULL,
};

static const Option OPTION_HELP = {"--help", NULL, "print this help", parse_switch, STORE_IN(help)};

const Option *subcommand_options(const Subcommand *command, Arena *arena) {
    Option *all = NULL;
    int count = 0;
    for (int i = 0; command->options && command->options[i].name; i++) {
        ARENA_PUSH(arena, all, count, command->options[i]);
    }
    for (int i = 0; command->shared_options && command->shared_options[i]; i++) {
        ARENA_PUSH(arena, all, count, *command->shared_options[i]);
    }
    ARENA_PUSH(arena, all, count, OPTION_HELP);
    ARENA_PUSH(arena, all, count, (Option){0});
    return all;
}

// Moves *command on to its child of that name.
static bool enter_child(const Subcommand **command, const char *word, Arena *arena, Error *error) {
    const char **names = NULL;
    int count = 0;
    for (const Subcommand *const *child = (*command)->children; *child; child++) {
        const char *name = strrchr((*child)->name, ' ') + 1;
        if (text_equal(word, name)) {
            *command = *child;
            return true;
        }
        ARENA_PUSH(arena, names, count, name);
    }
    ARENA_PUSH(arena, names, count, NULL);
    return error_unknown(error, "command", word, names);
}

static bool is_command(const char *word) {
    for (const Subcommand *const *child = SUBCOMMANDS; *child; child++) {
        if (text_equal(word, strrchr((*child)->name, ' ') + 1)) {
            return true;
        }
    }
    return false;
}

// For `picket FILE`. A bare word that names no file is more likely a misspelt command.
static bool is_file_to_open(const Subcommand *command, const char *word) {
    return command == &ROOT_COMMAND && !is_command(word) &&
           (strpbrk(word, "./\\") || fs_exists(word));
}

static bool check_operands(const char *usage, const char *const *operand, Error *error) {
    for (const char *word = usage; *word; word += strspn(word, " "), operand++) {
        int length = (int)strcspn(word, " ");
        if (!*operand) {
            return *word == '[' || error_set(error, "missing argument %.*s", length, word);
        }
        word += length;
    }
    return !*operand || text_ends_with(usage, "...]") ||
           error_set(error, "unexpected argument '%s'", *operand);
}

bool subcommand_parse(const Subcommand **command, Options *options, Arena *arena, char **argv,
                      Error *error) {
    *command = &ROOT_COMMAND;
    char **words = argv + 1;
    for (; (*command)->children && *words && **words != '-' && !is_file_to_open(*command, *words);
         words++) {
        if (!enter_child(command, *words, arena, error)) {
            return false;
        }
    }
    const Subcommand *found = *command;
    bool parsed = options_parse(options, subcommand_options(found, arena), words, arena, error);
    options->invocation.program = argv[0];
    if (found->children && options->operand_count > 0 &&
        !is_file_to_open(found, options->operands[0])) {
        return error_set(error, "the command must come before its options");
    }
    if (!parsed || options->help || options->version) {
        return parsed;
    }
    return check_operands(found->operands, options->operands, error) &&
           (!found->check_usage || found->check_usage(options, error));
}

// tools/man-page reads this layout: at least two spaces divide the columns.
void subcommand_print_help(const Subcommand *command) {
    Arena scratch = {0};
    if (command->children) {
        console_print(stdout, "usage: %-38s  %s\n",
                      arena_format(&scratch, "%s %s%s[OPTIONS]", command->name, command->operands,
                                   *command->operands ? " " : ""),
                      command->summary);
        for (const Subcommand *const *child = command->children; *child; child++) {
            console_print(stdout, "       %-38s  %s\n",
                          arena_format(&scratch, "%s %s", (*child)->name, (*child)->operands),
                          (*child)->summary);
        }
    } else {
        console_print(stdout, "usage: %s %s [OPTIONS]\n", command->name, command->operands);
    }
    console_print(stdout, "\n%s\n", command->description);
    for (const Option *option = subcommand_options(command, &scratch); option->name; option++) {
        console_print(stdout, "  %-24s  %s\n", option_usage(option, &scratch),
                      option_description(option, &scratch));
    }
    arena_free(&scratch);
}
