#include "authoring/flight_capture.h"

#include "base/console.h"
#include "gfx/screenshot.h"
#include "picket/sound/flight_sound.h"

enum { FRAMES_PER_TICK = SOUND_RATE / TICKS_PER_SECOND };

bool shot_list_claim(ShotList shots, Error *error) {
    for (int i = 0; i < shots.count; i++) {
        if (!screenshot_claim(shots.items[i].path, error)) {
            return false;
        }
    }
    return true;
}

bool capture_open(FlightCapture *capture, ShotList shots, const char *wav_path,
                  ComfortOptions comfort, Error *error) {
    capture->shots = shots;
    capture->assets.ui.comfort = comfort;
    return shot_list_claim(shots, error) && (!wav_path || wav_open(&capture->wav, wav_path, error));
}

static bool take_shots(FlightCapture *capture, const Sortie *sortie, int first_tick, int last_tick,
                       Error *error) {
    for (int i = 0; i < capture->shots.count; i++) {
        const ShotRequest *shot = &capture->shots.items[i];
        if (shot->tick < first_tick || shot->tick > last_tick) {
            continue;
        }
        if (shot->tick > sortie->world->tick) {
            console_print(stderr, "%s: the flight had ended by then, so this is its last moment\n",
                          shot->path);
        }
        flight_renderer_draw(&capture->canvas, &sortie->view, sortie->world, &capture->camera, 1,
                             (HudPlayerInput){0});
        if (!screenshot_write(&capture->canvas, shot->path, error)) {
            return false;
        }
    }
    return true;
}

static bool record_tick(FlightCapture *capture, const Sortie *sortie, Error *error) {
    int16_t samples[2 * FRAMES_PER_TICK];
    sortie_play_sound(sortie, &capture->camera, &capture->sound_state, capture->sound);
    sound_render(capture->sound, samples, FRAMES_PER_TICK);
    return wav_write(&capture->wav, samples, FRAMES_PER_TICK, error);
}

bool capture_tick(FlightCapture *capture, const Sortie *sortie, Error *error) {
    // The sounds are read after launch, because opening the mission can add a mod. They are read
    // even without --wav, so that `picket sim` finds the sound errors that the window would.
    capture->sound = capture->sound ? capture->sound : sound_new(error);
    int tick = sortie->world->tick;
    if (capture->shots.count > 0) { // so that the camera moves as it would in the window
        flight_camera_view(&capture->camera, sortie->world, 1);
    }
    return capture->sound && take_shots(capture, sortie, tick, tick, error) &&
           (!capture->wav.file || record_tick(capture, sortie, error));
}

bool capture_finish(FlightCapture *capture, const Sortie *sortie, Error *error) {
    return take_shots(capture, sortie, sortie->world->tick + 1, INT32_MAX, error) &&
           (!capture->wav.file || wav_save(&capture->wav, error));
}

void capture_close(FlightCapture *capture) {
    sound_free(capture->sound);
    ui_assets_free(&capture->assets.ui);
    wav_close(&capture->wav);
}
