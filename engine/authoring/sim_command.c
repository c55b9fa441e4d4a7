#include "authoring/sim_command.h"

#include "authoring/shell_quote.h"
#include "base/console.h"

static void print_argument(FILE *stream, const char *argument) {
    Arena scratch = {0};
    console_print(stream, "%s", shell_quote(&scratch, argument));
    arena_free(&scratch);
}

static void print_option(FILE *stream, const char *name, const char *value) {
    console_print(stream, " %s ", name);
    print_argument(stream, value);
}

static void print_names(FILE *stream, const char *option, const char *const *names, int count) {
    console_print(stream, " %s %s", option, count == 0 ? "none" : "");
    for (int i = 0; i < count; i++) {
        console_print(stream, "%s%s", i > 0 ? "," : "", names[i]);
    }
}

void sim_command_print(FILE *stream, const char *mission, const Options *options) {
    Arena arena = {0};
    print_argument(stream, options->program);
    print_option(stream, "sim", mission);
    for (int i = 0; i < options->mod_count; i++) {
        print_option(stream, "--mod", options->mods[i]);
    }
    if (options->seed != 1) {
        console_print(stream, " --seed %lu", (unsigned long)options->seed);
    }
    if (options->given & OPTION_SECONDS) {
        console_print(stream, " --seconds %.2f", (double)options->most_ticks / TICKS_PER_SECOND);
    }
    if (options->dead_count > 0) {
        print_names(stream, "--dead", options->dead, options->dead_count);
    }
    if (options->given & OPTION_WING) {
        print_names(stream, "--wing", options->wing, options->wing_count);
    }
    for (const Flag *flag = options->flags; flag < options->flags + options->flag_count; flag++) {
        print_option(stream, "--flag", arena_format(&arena, "%s=%s", flag->name, flag->value));
    }
    for (int i = 0; i < options->debug_command_count; i++) {
        DebugCommand loss = options->debug_commands[i];
        print_option(
            stream, "--destroy",
            arena_format(&arena, "%.2f:%s", (double)loss.tick / TICKS_PER_SECOND, loss.text));
    }
    if (options->given & OPTION_IDLE) {
        console_print(stream, " --idle %.2f:%.2f", (double)options->idle_from / TICKS_PER_SECOND,
                      (double)options->idle_until / TICKS_PER_SECOND);
    }
    console_print(stream, "\n");
    arena_free(&arena);
}
