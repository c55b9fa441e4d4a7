// `picket` and `picket play`: the window and its loop.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/commands.h"
#include "platform/platform.h"
#include "script/screens.h"
#include "sim/damage.h"
#include "view/view.h"

// After a longer stall than this, the game slows down rather than leaping ahead.
static const double LONGEST_FRAME = 0.2;

static void render_audio(void *sound, int16_t *stereo, int frames) {
    sound_render(sound, stereo, frames);
}

static bool run_frames(Screens *screens, Input *input, Error *error) {
    double then = platform_seconds();
    while (!screens->finished && !input->wants_quit) {
        platform_poll(input);
        if (input_pressed(input, ACTION_FULL_SCREEN)) {
            platform_set_full_screen(!platform_is_full_screen());
        }
        double now = platform_seconds();
        if (!screens_frame(screens, fmin(now - then, LONGEST_FRAME), error)) {
            return false;
        }
        then = now;
        platform_present(&screens->canvas->pixels[0][0]);
    }
    return true;
}

// The caller owns the result.
static cJSON *describe_launch(const Options *options) {
    const char *mission = options->operands[0];
    bool seeded = mission || (options->given & OPTION_SEED);
    cJSON *launch = cJSON_CreateObject();
    cJSON_AddNumberToObject(launch, "seed", seeded ? options->seed : (uint32_t)time(NULL));
    cJSON_AddNumberToObject(launch, "speed", options->speed);
    cJSON_AddItemToObject(launch, "situation", options_situation(options));
    cJSON *victims = cJSON_AddArrayToObject(launch, "victims");
    for (int i = 0; i < options->meddling_count; i++) {
        cJSON *victim = cJSON_CreateObject();
        cJSON_AddStringToObject(victim, "callsign", options->meddlings[i].text);
        cJSON_AddNumberToObject(victim, "tick", options->meddlings[i].tick);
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

static int run_game(const Options *options, Arena *arena, Sound *sound) {
    Error error;
    Input input = {0};
    Fittings fittings = {.spell_keys = actions_spell_keys, .comfort = options_comfort(options)};
    cJSON *launch = describe_launch(options);
    Screens screens = {.canvas = ARENA_NEW(arena, Canvas, 1),
                       .fittings = &fittings,
                       .input = &input,
                       .sound = sound,
                       .launch = launch};
    canvas_clear(screens.canvas, EGA_BLACK);
    bool ran = fittings_read(&fittings, &error);
    files_put_in_front(FILES_LAST_MOD);
    ran = ran && screens_open(&screens, &error) && run_frames(&screens, &input, &error);
    if (!ran) {
        fprintf(stderr, "%s\n", error.text);
    }
    screens_close(&screens);
    cJSON_Delete(launch);
    fittings_free(&fittings);
    return ran && !screens.failed ? EXIT_SUCCESS : EXIT_BAD_CONTENT;
}

static int command_play(const Options *options) {
    Error error;
    if (!platform_open("Picket", CANVAS_WIDTH, CANVAS_HEIGHT, &error)) {
        fprintf(stderr, "picket: %s.\n'picket sim MISSION' flies a mission without one.\n",
                error.text);
        return EXIT_FAILURE;
    }
    int status = EXIT_BAD_CONTENT;
    // The screens read the mods' sounds and pictures, once they can show what is wrong with them.
    files_put_in_front(FILES_NO_MODS);
    Sound *sound = sound_new(&error);
    if (sound) {
        if (!platform_start_audio(SOUND_RATE, render_audio, sound, &error)) {
            fprintf(stderr, "picket: no sound device, so playing in silence (%s)\n", error.text);
        }
        Arena arena = {0};
        status = run_game(options, &arena, sound);
        arena_free(&arena);
        platform_stop_audio();
        sound_free(sound);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    platform_close();
    return status;
}

enum { WINDOW_OPTIONS = FLIGHT_OPTIONS | OPTION_AUTOPILOT | OPTION_SPEED };

const Subcommand SUBCOMMAND_GAME = {
    .summary = "title screen and campaign",
    .help = "Each command has its own --help. In the game, F1 shows the keys.\n",
    .options = WINDOW_OPTIONS | OPTION_VERSION,
    .run = command_play,
};

const Subcommand SUBCOMMAND_PLAY = {
    .name = "play",
    .operands = "MISSION",
    .summary = "fly one mission at once",
    .help =
        "Flies one mission at once. F5 reads it again and keeps your place; Shift+F5 starts over.\n"
        "F2 shows what the script is doing, F3 hands the ship to the autopilot, and F4 opens a\n"
        "console. F6 holds time, F7 steps a tick, and F8 hurries.\n" MISSION_HELP,
    .options = WINDOW_OPTIONS | HISTORY_OPTIONS,
    .questions = {WHICH_MISSION},
    .run = command_play,
};
