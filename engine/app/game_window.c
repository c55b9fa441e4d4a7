#include "app/game_window.h"

#include "app/game_modules.h"
#include "base/console.h"
#include "gfx/png_bitmap.h"
#include "lua/screens.h"
#include "os/clock.h"
#include "platform/platform.h"

// After a longer pause than this, the game slows down instead of jumping ahead.
static const double MAX_FRAME_SECONDS = 0.2;

typedef struct GameWindow {
    const GameInfo *game;
    cJSON *launch;
    Screens screens;
    Canvas canvas;
    HudAssets assets;
    Input input;
    bool fully_loaded, failed;
    double last_frame_time;
} GameWindow;

bool window_open(const char *title, const char *no_display_hint, Error *error) {
    return platform_open(title, CANVAS_WIDTH, CANVAS_HEIGHT, error) ||
           error_set(error, "picket: %s.\n%s.", error->text, no_display_hint);
}

void window_poll(Input *input) {
    platform_poll(input);
    if (input_pressed(input, "full_screen")) {
        platform_set_full_screen(!platform_is_full_screen());
    }
}

static void render_audio(void *sound, int16_t *stereo, int frames) {
    sound_render(sound, stereo, frames);
}

// A missing icon is not an error.
static void set_icon(const char *desktop_id) {
    Arena arena = {0};
    Error ignored;
    BinaryFile file;
    RgbaBitmap icon;
    const char *path = arena_format(&arena, "assets/icons/64x64/%s.png", desktop_id);
    if (files_read_binary(&arena, path, &file, &ignored) &&
        bitmap_decode(&icon, &arena, &file, &ignored)) {
        platform_set_icon(icon.pixels, icon.width, icon.height);
    }
    arena_free(&arena);
}

// Loads what the first frame did not need, unless the screens have already loaded it from a mod.
static bool finish_loading(GameWindow *window, Error *error) {
    SoundPlayer *sound = window->screens.sound;
    int priority = mod_stack_set_priority(MODS_DISABLED);
    set_icon(window->game->desktop_id);
    bool ok = window->assets.portraits.ids || hud_assets_read(&window->assets, error);
    if (ok && sound_is_mute(sound)) {
        SoundBank *sounds = sound_bank_read(error);
        ok = sounds != NULL;
        if (sounds) {
            sound_set_bank(sound, sounds);
        }
    }
    mod_stack_set_priority(priority);
    platform_start_controllers();
    if (ok && !platform_start_audio(SOUND_RATE, render_audio, sound, error)) {
        console_print(stderr, "picket: no sound device, so playing in silence (%s)\n", error->text);
    }
    window->fully_loaded = true;
    window->last_frame_time = clock_seconds();
    return ok;
}

static bool draw_frame(GameWindow *window, double seconds, Error *error) {
    bool ok = screens_frame(&window->screens, seconds, error);
    platform_present(&window->canvas.pixels[0][0]);
    return ok;
}

static bool play_frame(GameWindow *window, Error *error) {
    window_poll(&window->input);
    double now = clock_seconds();
    double seconds = fmin(now - window->last_frame_time, MAX_FRAME_SECONDS);
    window->last_frame_time = now;
    return draw_frame(window, seconds, error);
}

static bool frame(void *state) {
    GameWindow *window = state;
    Error error;
    window->failed =
        window->fully_loaded ? !play_frame(window, &error) : !finish_loading(window, &error);
    if (window->failed) {
        console_print(stderr, "%s\n", error.text);
    }
    return !window->failed && !window->screens.finished && !window->input.wants_quit;
}

static bool quit(void *state) {
    GameWindow *window = state;
    screens_close(&window->screens);
    platform_stop_audio();
    sound_free(window->screens.sound);
    ui_assets_free(&window->assets.ui);
    cJSON_Delete(window->launch);
    platform_close();
    return !window->failed && !window->screens.failed;
}

bool game_window_start(App *app, const GameInfo *game, cJSON *launch, Error *error) {
    platform_set_desktop_name(game->desktop_id);
    if (!window_open(game->title, game->no_display_hint, error)) {
        cJSON_Delete(launch);
        return false;
    }
    GameWindow *window = ARENA_NEW(&app->arena, GameWindow, 1);
    window->game = game;
    window->launch = launch;
    window->assets.ui.comfort = app->options.comfort;
    window->screens = (Screens){.program = game->lua_module,
                                .canvas = &window->canvas,
                                .assets = &window->assets.ui,
                                .game_assets = &window->assets,
                                .register_modules = game_modules_register,
                                .input = &window->input,
                                .sound = sound_new_mute(),
                                .launch = launch};
    app->loop = (FrameCallbacks){window, frame, quit};
    canvas_clear(&window->canvas, EGA_BLACK);
    // The screens load the mods' assets later, when they can show any error in them.
    mod_stack_set_priority(MODS_DISABLED);
    bool ok = ui_assets_read(&window->assets.ui, error);
    mod_stack_set_priority(MODS_LAST_WINS);
    return ok && screens_open(&window->screens, error) && draw_frame(window, 0, error);
}
