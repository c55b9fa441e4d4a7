// `picket causeway` and its subcommands. scripts/causeway/ does the work.
#include <string.h>

#include "app/game_modules.h"
#include "app/game_window.h"
#include "base/overwrite_guard.h"

static const GameInfo CAUSEWAY = {.title = "Causeway",
                                  .desktop_id = "picket-causeway",
                                  .lua_module = "causeway.game",
                                  .no_display_hint =
                                      "'picket causeway sim ROAD' drives a road without one"};

// The argument of the Lua module's `start`. The caller owns the result.
static cJSON *describe_launch(const char *command, const Options *options) {
    cJSON *launch = cJSON_CreateObject();
    cJSON_AddStringToObject(launch, "command", command);
    cJSON_AddBoolToObject(launch, "json", options->json);
    cJSON_AddStringToObject(launch, "operand", options->operands[0]); // left out if NULL
    cJSON_AddStringToObject(launch, "language", options->language);
    cJSON *shots = cJSON_AddArrayToObject(launch, "shots");
    for (int i = 0; i < options->shots.count; i++) {
        cJSON *shot = cJSON_CreateObject();
        cJSON_AddNumberToObject(shot, "tick", options->shots.items[i].tick);
        cJSON_AddStringToObject(shot, "path", options->shots.items[i].path);
        cJSON_AddItemToArray(shots, shot);
    }
    return launch;
}

static bool run_headless(const char *command, App *app, Error *error) {
    const Options *options = &app->options;
    HudAssets assets = {.ui.comfort = options->comfort};
    cJSON *launch = describe_launch(command, options);
    Screens screens = {.program = "causeway.headless",
                       .canvas = ARENA_NEW(&app->arena, Canvas, 1),
                       .assets = &assets.ui,
                       .game_assets = &assets,
                       .register_modules = game_modules_register,
                       .launch = launch};
    canvas_clear(screens.canvas, EGA_BLACK);
    bool ok = shot_list_claim(options->shots, error) &&
              (options->shots.count == 0 || hud_assets_read(&assets, error)) &&
              screens_open(&screens, error);
    screens_close(&screens);
    cJSON_Delete(launch);
    ui_assets_free(&assets.ui);
    return ok;
}

static bool start_window(const char *command, App *app, Error *error) {
    return game_window_start(app, &CAUSEWAY, describe_launch(command, &app->options), error);
}

static bool run_title(App *app, Error *error) {
    return start_window("title", app, error);
}

// The road is read first, so that a broken road opens no window.
static bool run_play(App *app, Error *error) {
    return run_headless("read", app, error) && start_window("play", app, error);
}

static bool is_road(const char *path, void *app, Error *error) {
    (void)path; // the script takes it from the options
    return run_headless("read", app, error);
}

// The file is checked as an output but not claimed, because the editor also reads it.
static bool run_edit(App *app, Error *error) {
    static const OverwritableKind ROAD = {.matches = is_road};
    const char *operand = app->options.operands[0];
    bool is_number = operand && operand[strspn(operand, "0123456789")] == '\0';
    bool ok = !operand || (is_number ? run_headless("read", app, error)
                                     : overwrite_guard_check(operand, &ROAD, app, error));
    return ok && start_window("edit", app, error);
}

static bool run_export(App *app, Error *error) {
    return run_headless("export", app, error);
}

static bool run_sim(App *app, Error *error) {
    return run_headless("sim", app, error);
}

static bool parse_language(OptionValue value) {
    static const char *const LANGUAGES[] = {"en", "ja", "ur", NULL};
    return option_choice(value, "language", LANGUAGES) >= 0 && parse_string(value);
}

static const Option OPTION_LANG = {"--lang", "en|ja|ur",
                                   "show the game in English, Japanese or Roman Urdu",
                                   parse_language, STORE_IN(language)};

static const Option *const DISPLAY_OPTIONS[] = {&OPTION_LANG, &OPTION_NO_SHAKE, &OPTION_NO_FLASHES,
                                                &OPTION_MOD, NULL};

#define ROAD_HELP "ROAD is a number from 1 to 30, or the path of a JSON file.\n"

static const Subcommand PLAY = {
    .name = "picket causeway play",
    .operands = "ROAD",
    .summary = "drive one road",
    .description = "Drives one road, skipping the menus.\n" ROAD_HELP,
    .manual_page = "docs/playing/causeway.md",
    .shared_options = DISPLAY_OPTIONS,
    .run = run_play,
};

static const Subcommand EDIT = {
    .name = "picket causeway edit",
    .operands = "[FILE]",
    .summary = "open the road editor",
    .description = "Opens the road editor. If FILE does not exist, saving the road creates it.\n"
                   "A number from 1 to 30 opens a copy of that road.\n",
    .manual_page = "docs/playing/causeway-editor.md",
    .shared_options = DISPLAY_OPTIONS,
    .run = run_edit,
};

static const Subcommand EXPORT = {
    .name = "picket causeway export",
    .operands = "ROAD",
    .summary = "print a road's JSON",
    .description = "Prints a road's JSON.\n" ROAD_HELP,
    .manual_page = "docs/modding/road-format.md",
    .shared_options = (const Option *const[]){&OPTION_MOD, NULL},
    .run = run_export,
};

static const Option SIM_OPTIONS[] = {
    {"--json", NULL, "print the report as one JSON object", parse_switch, STORE_IN(json)},
    {0},
};

static const Subcommand SIM = {
    .name = "picket causeway sim",
    .operands = "ROAD",
    .summary = "have the solver drive a road",
    .description = "Has the solver drive a road with no window, and prints a report.\n" ROAD_HELP,
    .manual_page = "docs/playing/causeway.md",
    .options = SIM_OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_SHOT, &OPTION_LANG, &OPTION_NO_SHAKE,
                                              &OPTION_NO_FLASHES, &OPTION_MOD, NULL},
    .run = run_sim,
};

const Subcommand CAUSEWAY_COMMAND = {
    .name = "picket causeway",
    .operands = "[COMMAND]",
    .summary = "play Causeway, the road racer",
    .description = "Each command has its own --help. In the game, F1 shows the keys.\n",
    .manual_page = "docs/playing/causeway.md",
    .shared_options = DISPLAY_OPTIONS,
    .children = (const Subcommand *const[]){&PLAY, &EDIT, &EXPORT, &SIM, NULL},
    .run = run_title,
};
