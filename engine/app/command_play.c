// `picket` and `picket play`.

#include "app/commands.h"
#include "app/game_window.h"
#include "os/clock.h"
#include "picket/sim/damage.h"

static const GameInfo PICKET = {"Picket", "picket", "picket.game",
                                "'picket sim MISSION' flies a mission without one"};

// The caller owns the result.
static cJSON *describe_launch(const Options *options) {
    const char *mission = options->operands[0];
    bool seeded = mission || (options->given & OPTION_SEED);
    cJSON *launch = cJSON_CreateObject();
    cJSON_AddNumberToObject(
        launch, "seed", seeded ? options->seed : (uint32_t)(clock_unix_nanoseconds() / 1000000000));
    cJSON_AddNumberToObject(launch, "speed", options->speed);
    cJSON_AddItemToObject(launch, "situation", options_situation(options));
    cJSON *victims = cJSON_AddArrayToObject(launch, "victims");
    for (int i = 0; i < options->debug_command_count; i++) {
        cJSON *victim = cJSON_CreateObject();
        cJSON_AddStringToObject(victim, "callsign", options->debug_commands[i].text);
        cJSON_AddNumberToObject(victim, "tick", options->debug_commands[i].tick);
        cJSON_AddItemToArray(victims, victim);
    }
    if (mission) {
        cJSON_AddStringToObject(launch, "mission", mission);
    }
    if (options->given & OPTION_AUTOPILOT) {
        cJSON_AddStringToObject(launch, "pilot", options->pilot);
    }
    if (options->given & OPTION_DIFFICULTY) {
        cJSON_AddStringToObject(launch, "difficulty", DIFFICULTY_NAMES[options->difficulty]);
    }
    return launch;
}

static int command_play(const Options *options) {
    return game_window_run(PICKET, describe_launch(options), options);
}

#define WINDOW_OPTIONS (FLIGHT_OPTIONS | OPTION_AUTOPILOT | OPTION_SPEED)

const Subcommand SUBCOMMAND_GAME = {
    .summary = "title screen and campaign",
    .help = "Each command has its own --help. In the game, F1 shows the keys.\n",
    .page = "README.md",
    .options = WINDOW_OPTIONS | OPTION_VERSION,
    .children = (const Subcommand *const[]){&SUBCOMMAND_PLAY, &SUBCOMMAND_SIM, &SUBCOMMAND_CHECK,
                                            &SUBCOMMAND_NEW, &SUBCOMMAND_VIEW,
                                            &SUBCOMMAND_IMPORT_HULL, &SUBCOMMAND_LISTEN,
                                            &SUBCOMMAND_KEY_PLATE, &SUBCOMMAND_CAUSEWAY, NULL},
    .run = command_play,
};

const Subcommand SUBCOMMAND_PLAY = {
    .name = "play",
    .operands = "MISSION",
    .summary = "fly one mission at once",
    .help =
        "Flies one mission at once. F5 reads it again and keeps your place.\n"
        "Right Shift+F5 starts over.\n"
        "F2 shows what the script is doing, F3 hands the ship to the autopilot, and F4 opens a\n"
        "console. F6 holds time, F7 steps a tick, and F8 hurries.\n" MISSION_HELP,
    .page = "docs/modding/workbench.md",
    .options = WINDOW_OPTIONS | HISTORY_OPTIONS,
    .questions = {WHICH_MISSION},
    .run = command_play,
};
