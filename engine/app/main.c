#include <stdio.h>
#include <stdlib.h>

#include "app/commands.h"
#include "base/files.h"
#include "base/maths.h"
#include "base/text.h"

#define MISSION_HELP "MISSION is a number in the campaign, a name, or the path of a Lua file.\n"

#define WHICH_MISSION "which mission? Give a number, a name or a path"

enum {
    FLIGHT_OPTIONS =
        OPTION_MOD | OPTION_NO_SHAKE | OPTION_NO_FLASHES | OPTION_SEED | OPTION_DIFFICULTY,
    WINDOW_OPTIONS = OPTION_AUTOPILOT | OPTION_SPEED,
    HISTORY_OPTIONS = OPTION_DEAD | OPTION_FLAG,
};

typedef struct Subcommand {
    const char *name;
    unsigned options;
    int (*run)(const Options *options);
    const char *help;
    const char *questions[OPTIONS_MOST_OPERANDS]; // one for each operand, asked if it is missing
} Subcommand;

static const Subcommand GAME = {
    NULL,
    FLIGHT_OPTIONS | WINDOW_OPTIONS | OPTION_VERSION,
    command_play,
    "usage: picket [OPTIONS]              title screen and campaign\n"
    "       picket play MISSION [OPTIONS] fly one mission at once\n"
    "       picket sim MISSION [OPTIONS]  fly it with no window, and report\n"
    "       picket listen NAME [OPTIONS]  hear a tune, an effect or a patch\n"
    "       picket view HULL_OR_LOCATION  turn it round and look\n"
    "       picket key-plate SOURCE PLATE key a cockpit painted on green\n\n"
    "Each command has its own --help. In the game, F1 shows the keys.\n",
    {NULL}};

static const Subcommand SUBCOMMANDS[] = {
    {"play",
     FLIGHT_OPTIONS | WINDOW_OPTIONS | HISTORY_OPTIONS,
     command_play,
     "usage: picket play MISSION [OPTIONS]\n\n"
     "Flies one mission at once. F5 reads it from disk and starts it again.\n" MISSION_HELP,
     {WHICH_MISSION}},
    {"view",
     OPTION_MOD | OPTION_PNG | OPTION_SKY | OPTION_LOOK | OPTION_AT | OPTION_RANGE,
     command_view,
     "usage: picket view HULL_OR_LOCATION [OPTIONS]\n\n"
     "Shows a hull or a location on a turntable. F5 reads it from disk again.\n"
     "Give an id, such as raider, parts/turret or sable_deep/berth, or the path of a JSON file.\n",
     {"which hull or location? Give an id or a path"}},
    {"sim",
     FLIGHT_OPTIONS | HISTORY_OPTIONS | OPTION_PILOT | OPTION_RUNS | OPTION_SECONDS | OPTION_SHOT |
         OPTION_WAV | OPTION_JSON,
     command_sim,
     "usage: picket sim MISSION [OPTIONS]\n"
     "       picket sim campaign [OPTIONS]\n\n"
     "Flies a mission with no window or sound card, as fast as it can, and reports.\n"
     "A campaign is every mission in order, with lost ones flown again and the roster carried.\n"
     "It never touches a save.\n" MISSION_HELP,
     {WHICH_MISSION}},
    {"listen",
     OPTION_MOD | OPTION_HEAR_WAV | OPTION_HEAR_SECONDS,
     command_listen,
     "usage: picket listen NAME [OPTIONS]\n\n"
     "Plays a tune from assets/music, such as title, an effect from assets/sounds/effects,\n"
     "such as own_gun, or a phrase on a patch from assets/sounds/patches, such as horn.\n"
     "NAME can also be the path of a .tune or .json file.\n",
     {"which tune, effect or patch? Give a name, such as title, own_gun or horn, or a path"}},
    {"key-plate",
     OPTION_MOD,
     command_key_plate,
     "usage: picket key-plate SOURCE.png PLATE.png\n\n"
     "Keys a cockpit painted on a green screen, 320x200 or larger, to a 320x200 plate.\n"
     "To fly behind it, make it assets/cockpit/plate.png in a mod. See docs/cockpit.md.\n",
     {"which picture? Give the PNG that is painted on green",
      "where should the plate go? Give the PNG to write"}},
};

static const Subcommand *find_subcommand(const char *word, Error *error) {
    if (!word || word[0] == '-') {
        return &GAME;
    }
    const char *known[COUNT_OF(SUBCOMMANDS) + 1] = {NULL};
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (text_equal(word, SUBCOMMANDS[i].name)) {
            return &SUBCOMMANDS[i];
        }
        known[i] = SUBCOMMANDS[i].name;
    }
    error_unknown(error, "command", word, known);
    return NULL;
}

static int bad_usage(const Subcommand *command, const char *cause) {
    const char *name = command->name ? command->name : "";
    fprintf(stderr, "picket: %s\nTry 'picket %s%s--help'.\n", cause, name, *name ? " " : "");
    return EXIT_BAD_USAGE;
}

static int run_with_files(const Subcommand *command, const Options *options, const char *program) {
    Error error;
    bool ready = files_open(program, PICKET_DATA, &error);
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
        return bad_usage(&GAME, error.text);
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
        printf("%s\n", command->help);
        options_print_help(command->options | OPTION_HELP);
        return EXIT_SUCCESS;
    }
    if (options.given & OPTION_VERSION) {
        puts("picket " PICKET_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; i < OPTIONS_MOST_OPERANDS; i++) {
        if (command->questions[i] && !options.operands[i]) {
            return bad_usage(command, command->questions[i]);
        }
        if (options.operands[i] && !command->questions[i]) {
            error_set(&error, "unexpected argument '%s'", options.operands[i]);
            return bad_usage(command, error.text);
        }
    }
    return run_with_files(command, &options, argv[0]);
}

int main(int argc, char **argv) {
    (void)argc;
    Arena arena = {0};
    int status = run(argv, &arena);
    arena_free(&arena);
    return status;
}
