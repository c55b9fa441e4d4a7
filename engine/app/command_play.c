// `picket` and `picket play`: Picket in a window. scripts/picket/game.lua takes over from here.
#include "app/game_window.h"
#include "authoring/headless_film.h"
#include "base/files.h"
#include "os/clock.h"
#include "picket/film/film.h"
#include "picket/sim/damage.h"

static const GameInfo PICKET = {.title = "Picket",
                                .desktop_id = "picket",
                                .lua_module = "picket.game",
                                .no_display_hint =
                                    "'picket sim MISSION' flies a mission without one"};

// The argument of the Lua module's `start`. The caller owns the result.
static cJSON *describe_launch(const Options *options, const char *mission) {
    const FlightSpec *flight = &options->flight;
    bool has_seed = mission || options_given(options, &flight->seed);
    cJSON *launch = cJSON_CreateObject();
    cJSON_AddNumberToObject(launch, "seed",
                            has_seed ? flight->seed
                                     : (uint32_t)(clock_unix_nanoseconds() / 1000000000));
    cJSON_AddNumberToObject(launch, "speed", options->speed);
    cJSON_AddItemToObject(launch, "situation", flight_spec_situation(flight));
    cJSON *losses = cJSON_AddArrayToObject(launch, "losses");
    for (int i = 0; i < flight->debug_command_count; i++) {
        cJSON *loss = cJSON_CreateObject();
        cJSON_AddStringToObject(loss, "callsign", flight->debug_commands[i].text);
        cJSON_AddNumberToObject(loss, "tick", flight->debug_commands[i].tick);
        cJSON_AddStringToObject(loss, "kind", DEBUG_COMMAND_NAMES[flight->debug_commands[i].kind]);
        cJSON_AddItemToArray(losses, loss);
    }
    cJSON_AddStringToObject(launch, "mission", mission); // cJSON leaves out a NULL string
    cJSON_AddStringToObject(launch, "from", options->from);
    cJSON_AddStringToObject(launch, "pilot", flight->pilot);
    if (options_given(options, &flight->difficulty)) {
        cJSON_AddStringToObject(launch, "difficulty", DIFFICULTY_NAMES[flight->difficulty]);
    }
    return launch;
}

// A film cannot be mended with F5, so a refusal opens no window.
static bool run(App *app, Error *error) {
    const Options *options = &app->options;
    const char *mission = options->operands[0];
    return (!film_is_path(mission) ||
            headless_film_try(mission, options_from_tick(options), error)) &&
           game_window_start(app, &PICKET, describe_launch(options, mission), error);
}

bool picket_window_open_file(App *app, Error *error) {
    const char *typed = app->options.operands[0];
    char path[FS_PATH_SIZE];
    if (typed && !fs_real_path(files_typed_path(&app->arena, typed), path)) {
        return error_from_errno(error, typed);
    }
    cJSON *launch = describe_launch(&app->options, NULL);
    cJSON_AddStringToObject(launch, "file", typed ? path : NULL);
    return game_window_start(app, &PICKET, launch, error);
}

static bool parse_autopilot(OptionValue value) {
    return option_choice(value, "pilot", AUTOPILOT_NAMES) >= 0 && parse_string(value);
}

static const Option OPTIONS[] = {
    {"--pilot", "NAME", "let an autopilot fly: ace, rookie, pacifist or idle", parse_autopilot,
     STORE_IN(flight.pilot)},
    {"--speed", "N", "fly up to N times as fast as real time", parse_integer, STORE_IN(speed),
     .default_value = "1", .min = 1, .max = 1000},
    {0},
};

static const Option OPTION_VERSION = {"--version", NULL, "print the version", parse_switch,
                                      STORE_IN(version)};

const Subcommand ROOT_COMMAND = {
    .name = "picket",
    .operands = "[FILE]",
    .summary = "play the campaign, or open a file",
    .description = "FILE is a mod's zip or folder, a mission, a film, a road or exported saves.\n"
                   "Each command has its own --help. In the game, F1 shows the keys.\n",
    .manual_page = "README.md",
    .options = OPTIONS,
    .shared_options =
        (const Option *const[]){&OPTION_DIFFICULTY, &OPTION_SEED, &OPTION_NO_SHAKE,
                                &OPTION_NO_FLASHES, &OPTION_MOD, &OPTION_VERSION, NULL},
    .children = SUBCOMMANDS,
    .run = picket_window_open_file,
};

const Subcommand PLAY_COMMAND = {
    .name = "picket play",
    .operands = "MISSION",
    .summary = "fly one mission, with authoring tools",
    .description =
        "Flies one mission, skipping the menus. It changes no saved campaign.\n" MISSION_HELP
        "Given a film, you take the controls at the moment that --from names.\n"
        "F2 shows what the script is doing. F3 toggles the autopilot. F4 opens a console.\n"
        "F5 reloads the mission and keeps your place. Right Shift+F5 restarts it.\n"
        "F6 stops time, F7 advances one tick, and F8 fast-forwards.\n",
    .manual_page = "docs/modding/workbench.md",
    .options = OPTIONS,
    .shared_options =
        (const Option *const[]){&OPTION_DIFFICULTY, &OPTION_SEED, &OPTION_DEAD, &OPTION_WING,
                                &OPTION_SHIP, &OPTION_STORE, &OPTION_DESTROY, &OPTION_FLEE,
                                &OPTION_WITHDRAW, &OPTION_FROM, &OPTION_FLAG, &OPTION_NO_SHAKE,
                                &OPTION_NO_FLASHES, &OPTION_MOD, NULL},
    .check_usage = options_check_from,
    .run = run,
};
