#include "authoring/flight_capture.h"

#include "base/console.h"
#include "gfx/screenshot.h"
#include "picket/sound/flight_sound.h"

enum { TICK_FRAMES = SOUND_RATE / TICKS_PER_SECOND };

bool capture_claim_shots(const Options *options, Error *error) {
    for (int i = 0; i < options->shot_count; i++) {
        if (!screenshot_claim(options->shots[i].path, error)) {
            return false;
        }
    }
    return true;
}

bool capture_open(FlightCapture *capture, const Options *options, Error *error) {
    *capture = (FlightCapture){.options = options};
    if (options->shot_count > 0) {
        capture->canvas = ARENA_NEW(&capture->arena, Canvas, 1);
        capture->assets = ARENA_NEW(&capture->arena, HudAssets, 1);
        *capture->assets = (HudAssets){.ui.comfort = options_comfort(options)};
    }
    return capture_claim_shots(options, error) &&
           (!options->wav || wav_open(&capture->wav, options->wav, error));
}

static bool take_shots(FlightCapture *capture, const Sortie *sortie, int first_tick, int last_tick,
                       Error *error) {
    for (int i = 0; i < capture->options->shot_count; i++) {
        const ShotRequest *shot = &capture->options->shots[i];
        if (shot->tick < first_tick || shot->tick > last_tick) {
            continue;
        }
        if (shot->tick > sortie->world->tick) {
            console_print(stderr, "%s: the flight had ended by then, so this is its last moment\n",
                          shot->path);
        }
        cockpit_view_draw(capture->canvas, &sortie->view, sortie->world, 1, (HudInput){0});
        if (!screenshot_write(capture->canvas, shot->path, error)) {
            return false;
        }
    }
    return true;
}

static bool record_tick(FlightCapture *capture, const Sortie *sortie, Error *error) {
    int16_t samples[2 * TICK_FRAMES];
    sortie_play_sound(sortie, &capture->sound_state, capture->sound);
    sound_render(capture->sound, samples, TICK_FRAMES);
    return wav_write(&capture->wav, samples, TICK_FRAMES, error);
}

bool capture_follow(FlightCapture *capture, const Sortie *sortie, Error *error) {
    // The sounds are not read before launch, since the mission can bring a mod along. They are read
    // even with nobody listening, so that a mod that passes here also starts in the window.
    if (!capture->sound) {
        capture->sound = sound_new(error);
        if (!capture->sound) {
            return false;
        }
    }
    int tick = sortie->world->tick;
    return take_shots(capture, sortie, tick, tick, error) &&
           (!capture->wav.file || record_tick(capture, sortie, error));
}

bool capture_finish(FlightCapture *capture, const Sortie *sortie, Error *error) {
    return take_shots(capture, sortie, sortie->world->tick + 1, INT32_MAX, error) &&
           (!capture->wav.file || wav_save(&capture->wav, error));
}

void capture_close(FlightCapture *capture) {
    sound_free(capture->sound);
    if (capture->assets) {
        ui_assets_free(&capture->assets->ui);
    }
    arena_free(&capture->arena);
    wav_close(&capture->wav);
}
