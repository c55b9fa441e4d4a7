// picket causeway and its commands. scripts/causeway/ does the work.
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "app/game_modules.h"
#include "app/game_window.h"
#include "authoring/flight_capture.h"
#include "base/output.h"
#include "lua/screens.h"

static const GameInfo CAUSEWAY = {"Causeway", "picket-causeway", "causeway.game",
                                  "'picket causeway sim ROAD' drives a road without one"};

// The caller owns the result.
static cJSON *describe_launch(const char *command, const Options *options) {
    cJSON *launch = cJSON_CreateObject();
    cJSON_AddStringToObject(launch, "command", command);
    cJSON_AddBoolToObject(launch, "json", (options->given & OPTION_ROAD_JSON) != 0);
    if (options->operands[0]) {
        cJSON_AddStringToObject(launch, "operand", options->operands[0]);
    }
    if (options->language) {
        cJSON_AddStringToObject(launch, "language", options->language);
    }
    cJSON *shots = cJSON_AddArrayToObject(launch, "shots");
    for (int i = 0; i < options->shot_count; i++) {
        cJSON *shot = cJSON_CreateObject();
        cJSON_AddNumberToObject(shot, "tick", options->shots[i].tick);
        cJSON_AddStringToObject(shot, "path", options->shots[i].path);
        cJSON_AddItemToArray(shots, shot);
    }
    return launch;
}

static bool run_script(const char *command, const Options *options, Error *error) {
    Arena arena = {0};
    HudAssets assets = {.ui.comfort = options_comfort(options)};
    cJSON *launch = describe_launch(command, options);
    Screens screens = {.program = "causeway.headless",
                       .canvas = ARENA_NEW(&arena, Canvas, 1),
                       .assets = &assets.ui,
                       .game_assets = &assets,
                       .register_modules = game_modules_register,
                       .launch = launch};
    canvas_clear(screens.canvas, EGA_BLACK);
    bool ran = capture_claim_shots(options, error) &&
               (options->shot_count == 0 || hud_assets_read(&assets, error)) &&
               screens_open(&screens, error);
    screens_close(&screens);
    cJSON_Delete(launch);
    ui_assets_free(&assets.ui);
    arena_free(&arena);
    return ran;
}

static int run_in_console(const char *command, const Options *options) {
    Error error;
    return exit_status(run_script(command, options, &error), &error);
}

static int command_title(const Options *options) {
    return game_window_run(CAUSEWAY, describe_launch("title", options), options);
}

// The road is read once beforehand, so that a mistake in it opens no window.
static int command_play(const Options *options) {
    int status = run_in_console("read", options);
    return status ? status : game_window_run(CAUSEWAY, describe_launch("play", options), options);
}

static bool is_road(const char *operand, void *options, Error *error) {
    (void)operand; // the script takes it from the options
    return run_script("read", options, error);
}

// The file is not claimed, since the editor reads it too.
static int command_edit(const Options *options) {
    static const OutputKind ROAD = {.matches = is_road};
    const char *operand = options->operands[0];
    bool is_number = operand && operand[strspn(operand, "0123456789")] == '\0';
    Error error;
    bool ok = !operand || (is_number ? run_script("read", options, &error)
                                     : output_check(operand, &ROAD, (void *)options, &error));
    return ok ? game_window_run(CAUSEWAY, describe_launch("edit", options), options)
              : exit_status(false, &error);
}

static int command_export(const Options *options) {
    return run_in_console("export", options);
}

static int command_sim(const Options *options) {
    return run_in_console("sim", options);
}

#define ROAD_HELP "ROAD is a number from 1 to 30, or the path of a JSON file.\n"
#define WHICH_ROAD "which road? Give a number from 1 to 30, or a path"
#define VIEWING_OPTIONS (OPTION_LANGUAGE | OPTION_NO_SHAKE | OPTION_NO_FLASHES | OPTION_MOD)

static const Subcommand PLAY = {
    .name = "causeway play",
    .operands = "ROAD",
    .summary = "drive one road at once",
    .help = "Drives one road at once.\n" ROAD_HELP,
    .page = "docs/playing/causeway.md",
    .options = VIEWING_OPTIONS,
    .questions = {WHICH_ROAD},
    .run = command_play,
};

static const Subcommand EDIT = {
    .name = "causeway edit",
    .operands = "[FILE]",
    .summary = "open the editor",
    .help = "Opens the editor. FILE is made, if it is not there, when the road is saved.\n"
            "A number from 1 to 30 opens a copy of that road.\n",
    .page = "docs/playing/causeway-editor.md",
    .options = VIEWING_OPTIONS,
    .spare_operands = 1,
    .run = command_edit,
};

static const Subcommand EXPORT = {
    .name = "causeway export",
    .operands = "ROAD",
    .summary = "print a road's JSON",
    .help = "Prints a road's JSON.\n" ROAD_HELP,
    .page = "docs/modding/road-format.md",
    .options = OPTION_MOD,
    .questions = {WHICH_ROAD},
    .run = command_export,
};

static const Subcommand SIM = {
    .name = "causeway sim",
    .operands = "ROAD",
    .summary = "have the solver drive it",
    .help = "The solver drives a road, with no window, and reports how it went.\n" ROAD_HELP,
    .page = "docs/playing/causeway.md",
    .options = VIEWING_OPTIONS | OPTION_ROAD_JSON | OPTION_SHOT,
    .questions = {WHICH_ROAD},
    .run = command_sim,
};

const Subcommand SUBCOMMAND_CAUSEWAY = {
    .name = "causeway",
    .operands = "[COMMAND]",
    .summary = "the road racer",
    .help = "Each command has its own --help. In the game, F1 shows the keys.\n",
    .page = "docs/playing/causeway.md",
    .options = VIEWING_OPTIONS,
    .children = (const Subcommand *const[]){&PLAY, &EDIT, &EXPORT, &SIM, NULL},
    .run = command_title,
};
