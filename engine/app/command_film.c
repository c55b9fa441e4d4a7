// `picket film`: opens a film in the film room, or prints its report or saves its pictures.
#include <string.h>

#include "app/commands.h"
#include "base/console.h"
#include "gfx/screenshot.h"
#include "picket/film/playback.h"

// Among the choices for --camera, it takes the place of the free camera, which nothing would move.
#define DIRECTOR_CHOICE CAMERA_FREE

static bool save_shots(const Options *options, const Film *film, Error *error) {
    HudAssets assets = {.ui.comfort = options->comfort};
    Playback *playback =
        hud_assets_read(&assets, error) ? playback_open(film, &assets, error) : NULL;
    bool ok = playback != NULL;
    if (ok && playback->seen.missing) {
        console_print(stderr, "%s: '%s' is not installed, so the pictures have a stand-in\n",
                      film->path, playback->seen.missing);
    }
    static Canvas canvas;
    for (int i = 0; ok && i < options->shots.count; i++) {
        const ShotRequest *shot = &options->shots.items[i];
        if (shot->tick > film->footage.last_tick) {
            console_print(stderr, "%s: the film had ended by then, so this is its last moment\n",
                          shot->path);
        }
        playback->camera = (FlightCamera){.kind = options->camera};
        playback->is_directed = options->camera == DIRECTOR_CHOICE;
        playback_seek(playback, shot->tick);
        playback_draw(&canvas, playback, 1, (HudPlayerInput){0});
        ok = screenshot_write(&canvas, shot->path, error);
    }
    playback_close(playback);
    ui_assets_free(&assets.ui);
    return ok;
}

static bool run(App *app, Error *error) {
    const Options *options = &app->options;
    Film *film =
        shot_list_claim(options->shots, error) ? film_read(options->operands[0], error) : NULL;
    bool ok = film && (options->shots.count == 0 || save_shots(options, film, error));
    if (ok && options->json) {
        char *line = cJSON_PrintUnformatted(film->report);
        console_print(stdout, "%s\n", line);
        cJSON_free(line);
    }
    film_free(film);
    return ok && (options->json || options->shots.count > 0 || picket_window_open_file(app, error));
}

static bool parse_camera(OptionValue value) {
    const char *names[DIRECTOR_CHOICE + 2] = {[DIRECTOR_CHOICE] = "director"};
    memcpy(names, CAMERA_NAMES, DIRECTOR_CHOICE * sizeof *names);
    int index = option_choice(value, "camera", names);
    *(CameraKind *)value.field = (CameraKind)maxi(index, 0);
    return index >= 0;
}

static const Option OPTIONS[] = {
    {"--camera", "VIEW", "cockpit, chase, target, flyby, missile or director, for --shot",
     parse_camera, STORE_IN(camera)},
    {"--json", NULL, "print the flight's report, with no window", parse_switch, STORE_IN(json)},
    {0},
};

const Subcommand FILM_COMMAND = {
    .name = "picket film",
    .operands = "FILE.film",
    .summary = "watch a recorded flight",
    .description = "Opens a film in the film room. With --json or --shot, it opens no window.\n"
                   "'picket play FILE.film --from SECONDS' takes the controls at that moment.\n",
    .manual_page = "docs/playing/films.md",
    .options = OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_SHOT, &OPTION_NO_SHAKE, &OPTION_NO_FLASHES,
                                              &OPTION_MOD, NULL},
    .run = run,
};
