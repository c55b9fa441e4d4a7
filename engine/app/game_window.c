#include "app/game_window.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/game_modules.h"
#include "base/console.h"
#include "gfx/bitmap.h"
#include "lua/screens.h"
#include "os/clock.h"
#include "platform/platform.h"

// After a longer stall than this, the game slows down rather than leaping ahead.
static const double LONGEST_FRAME = 0.2;

static void render_audio(void *sound, int16_t *stereo, int frames) {
    sound_render(sound, stereo, frames);
}

// A missing icon is no reason not to play.
static void show_icon(const char *id) {
    Arena arena = {0};
    Error ignored;
    BinaryFile file;
    Bitmap icon;
    const char *path = arena_format(&arena, "assets/icons/64x64/%s.png", id);
    if (files_read_binary(&arena, path, &file, &ignored) &&
        bitmap_decode(&icon, &arena, &file, &ignored)) {
        platform_set_icon(icon.pixels, icon.width, icon.height);
    }
    arena_free(&arena);
}

// What the first frame can do without. Anything that a mod has already replaced is left alone.
static bool finish_opening(Screens *screens, const char *id, Error *error) {
    int front = mod_stack_set_priority(MODS_DISABLED);
    show_icon(id);
    HudAssets *assets = screens->game_assets;
    bool read = assets->portraits.ids || hud_assets_read(assets, error);
    if (read && sound_is_mute(screens->sound)) {
        SoundAssets *kit = sound_assets_read(error);
        read = kit;
        if (kit) {
            sound_set_assets(screens->sound, kit);
        }
    }
    mod_stack_set_priority(front);
    platform_start_controllers();
    if (read && !platform_start_audio(SOUND_RATE, render_audio, screens->sound, error)) {
        console_print(stderr, "picket: no sound device, so playing in silence (%s)\n", error->text);
    }
    return read;
}

static bool show_frame(Screens *screens, double seconds, Error *error) {
    bool drawn = screens_frame(screens, seconds, error);
    platform_present(&screens->canvas->pixels[0][0]);
    return drawn;
}

static bool run_frames(Screens *screens, Input *input, Error *error) {
    double then = clock_seconds();
    while (!screens->finished && !input->wants_quit) {
        platform_poll(input);
        if (input_pressed(input, "full_screen")) {
            platform_set_full_screen(!platform_is_full_screen());
        }
        double now = clock_seconds();
        if (!show_frame(screens, fmin(now - then, LONGEST_FRAME), error)) {
            return false;
        }
        then = now;
    }
    return true;
}

static int run_game(GameInfo attraction, const cJSON *launch, const Options *options) {
    Error error;
    Input input = {0};
    HudAssets assets = {.ui.comfort = options_comfort(options)};
    Arena arena = {0};
    Screens screens = {.program = attraction.program,
                       .canvas = ARENA_NEW(&arena, Canvas, 1),
                       .assets = &assets.ui,
                       .game_assets = &assets,
                       .register_modules = game_modules_register,
                       .input = &input,
                       .sound = sound_new_mute(),
                       .launch = launch};
    canvas_clear(screens.canvas, EGA_BLACK);
    // The screens read the mods' sounds and pictures, once they can show what is wrong with them.
    mod_stack_set_priority(MODS_DISABLED);
    bool ran = ui_assets_read(&assets.ui, &error);
    mod_stack_set_priority(MODS_LAST_WINS);
    ran = ran && screens_open(&screens, &error) && show_frame(&screens, 0, &error) &&
          finish_opening(&screens, attraction.id, &error) && run_frames(&screens, &input, &error);
    if (!ran) {
        console_print(stderr, "%s\n", error.text);
    }
    screens_close(&screens);
    platform_stop_audio();
    sound_free(screens.sound);
    arena_free(&arena);
    ui_assets_free(&assets.ui);
    return ran && !screens.failed ? EXIT_SUCCESS : EXIT_BAD_CONTENT;
}

static int open_and_run(GameInfo attraction, const cJSON *launch, const Options *options) {
    Error error;
    platform_set_desktop_name(attraction.id);
    if (!platform_open(attraction.title, CANVAS_WIDTH, CANVAS_HEIGHT, &error)) {
        console_print(stderr, "picket: %s.\n%s.\n", error.text, attraction.instead);
        return EXIT_FAILURE;
    }
    int status = run_game(attraction, launch, options);
    platform_close();
    return status;
}

int game_window_run(GameInfo attraction, cJSON *launch, const Options *options) {
    int status = open_and_run(attraction, launch, options);
    cJSON_Delete(launch);
    return status;
}
