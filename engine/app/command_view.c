// `picket view`: a hull or a location on a turntable, or one picture of it.
#include <stdio.h>
#include <stdlib.h>

#include "app/commands.h"
#include "base/console.h"
#include "gfx/font.h"
#include "gfx/screenshot.h"
#include "gfx/ui_assets.h"
#include "input/key_labels.h"
#include "os/clock.h"
#include "picket/render/turntable.h"
#include "platform/platform.h"

static const float IDLE_TURN = 14 * DEGREES; // a second
static const float KEY_TURN = 70 * DEGREES;
static const float DRAG_TURN = 0.4f * DEGREES; // for each unit that the mouse moves
static const float CRUISE = 700;               // m/s through a location
enum { MARGIN = 5, ROW = 9 };

typedef struct Viewer {
    const Options *options;
    Canvas canvas;
    UiAssets assets; // only its fonts
    Arena shown;     // holds the showcase
    Turntable turntable;
    OrbitCamera viewpoint;
    bool turning;
    bool broken; // the latest edit could not be read, for this reason
    Error mistake;
} Viewer;

// A broken edit leaves the last good one on show.
static bool reload(Viewer *viewer) {
    Arena arena = {0};
    Turntable turntable;
    viewer->broken = !mod_stack_reopen(&viewer->mistake) ||
                     !turntable_read(&turntable, &arena, viewer->options->operands[0],
                                     viewer->options->sky, &viewer->mistake);
    if (viewer->broken) {
        console_print(stderr, "%s\n", viewer->mistake.text);
        arena_free(&arena);
        return false;
    }
    arena_free(&viewer->shown);
    viewer->shown = arena;
    viewer->turntable = turntable;
    return true;
}

// On a turntable it must fit from every side.
static void aim(Viewer *viewer, bool from_every_side) {
    const Options *options = viewer->options;
    OrbitCamera view = turntable_default_camera(&viewer->turntable);
    if (options->given & OPTION_AT) {
        view.at = vec3(options->at[0], options->at[1], options->at[2]);
    }
    if (options->given & OPTION_LOOK) {
        view.yaw = options->look[0] * DEGREES;
        view.pitch = options->look[1] * DEGREES;
    }
    if (options->given & OPTION_RANGE) {
        view.focal = CAMERA_FOCAL; // so that it looks as it would from the cockpit
    }
    viewer->viewpoint = view;
    float range = 0;
    for (int side = 0; side < (from_every_side ? 12 : 1); side++) {
        range = maxf(range, turntable_fit(&viewer->turntable, view));
        view.yaw += 30 * DEGREES;
    }
    viewer->viewpoint.range = options->given & OPTION_RANGE ? options->range : range;
}

static void draw(Viewer *viewer, float seconds) {
    Canvas *canvas = &viewer->canvas;
    const Hull *hull = viewer->turntable.hull;
    turntable_draw(canvas, &viewer->turntable, viewer->viewpoint, seconds);
    int bottom = CANVAS_HEIGHT - MARGIN;
    font_draw(canvas, (TextStyle){&viewer->assets.text_font, EGA_WHITE, ALIGN_LEFT, true}, MARGIN,
              bottom - 7, hull ? hull->name : viewer->turntable.environment.location.name);
    if (hull) {
        char facts[64];
        snprintf(facts, sizeof facts, "%.0f M, %d FACES", mesh_length(&hull->mesh),
                 hull->mesh.uncut_face_count);
        font_draw(canvas, (TextStyle){&viewer->assets.label_font, EGA_GREY, ALIGN_RIGHT, true},
                  CANVAS_WIDTH - MARGIN, bottom - 5, facts);
    }
}

static void draw_notes(Viewer *viewer) {
    char text[sizeof viewer->mistake.text];
    key_labels_expand(text, sizeof text,
                      "ARROWS OR DRAG: TURN   {key:faster} {key:slower}: NEARER, FARTHER   "
                      "{key:fire}: SPIN   {key:reload}: RELOAD");
    font_draw(&viewer->canvas,
              (TextStyle){&viewer->assets.label_font, EGA_GREY, ALIGN_CENTRE, true},
              CANVAS_WIDTH / 2, MARGIN - 2, text);
    char row[FONT_LINE_SIZE];
    const char *rest = viewer->broken ? viewer->mistake.text : "";
    for (int y = 2 * ROW;
         font_wrap(&viewer->assets.text_font, &rest, CANVAS_WIDTH - 2 * MARGIN, row); y += ROW) {
        canvas_rect(&viewer->canvas, (Rect){0, y - 1, CANVAS_WIDTH, ROW + 1}, EGA_RED);
        font_draw(&viewer->canvas,
                  (TextStyle){&viewer->assets.text_font, EGA_WHITE, ALIGN_LEFT, false}, MARGIN, y,
                  row);
    }
}

static float axis(const Input *input, const char *more, const char *less) {
    return (float)(input_held(input, more) - input_held(input, less));
}

static void steer(Viewer *viewer, const Input *input, float seconds) {
    OrbitCamera *view = &viewer->viewpoint;
    float drag = input_held(input, "click") ? DRAG_TURN : 0;
    float yaw =
        axis(input, "nose_right", "nose_left") * KEY_TURN * seconds + input->mouse_dx * drag;
    float pitch = axis(input, "nose_up", "nose_down") * KEY_TURN * seconds - input->mouse_dy * drag;
    bool toggled = input_pressed(input, "fire") && !input_pressed(input, "click");
    viewer->turning = viewer->turning != toggled && yaw == 0 && pitch == 0;
    view->yaw = fmodf(view->yaw + yaw + (viewer->turning ? IDLE_TURN * seconds : 0), 2 * PI);
    view->pitch = clampf(view->pitch + pitch, -PI / 2, PI / 2);

    float nearer = axis(input, "faster", "slower") * seconds + input->wheel * 0.15f;
    if (viewer->turntable.hull) {
        view->range = clampf(view->range * expf(-nearer), 1, OPTIONS_FARTHEST);
    } else {
        view->at = vec_add_scaled(
            view->at, basis_from_angles(vec3(view->pitch, view->yaw, 0)).forward, nearer * CRUISE);
    }
}

static int run_turntable(Viewer *viewer) {
    Error error;
    if (!platform_open("Picket: view", CANVAS_WIDTH, CANVAS_HEIGHT, &error)) {
        console_print(stderr, "picket: %s.\n'--png FILE' saves a picture without one.\n",
                      error.text);
        return EXIT_FAILURE;
    }
    platform_start_controllers();
    Input input = {0};
    double start = clock_seconds();
    for (double then = start; !input.wants_quit && !input_pressed(&input, "back");) {
        platform_poll(&input);
        if (input_pressed(&input, "full_screen")) {
            platform_set_full_screen(!platform_is_full_screen());
        }
        if (input_pressed(&input, "reload")) {
            reload(viewer);
        }
        double now = clock_seconds();
        steer(viewer, &input, (float)(now - then));
        then = now;
        draw(viewer, (float)(now - start));
        draw_notes(viewer);
        platform_present(&viewer->canvas.pixels[0][0]);
    }
    platform_close();
    return viewer->broken ? EXIT_BAD_CONTENT : EXIT_SUCCESS;
}

static int show(Viewer *viewer) {
    const char *png = viewer->options->png;
    Error error;
    bool ok = (!png || screenshot_claim(png, &error)) && ui_assets_read(&viewer->assets, &error);
    if (ok && !reload(viewer)) {
        return EXIT_BAD_CONTENT;
    }
    if (ok) {
        aim(viewer, !png);
        if (!png) {
            return run_turntable(viewer);
        }
        draw(viewer, 0);
        ok = screenshot_write(&viewer->canvas, png, &error);
    }
    return exit_status(ok, &error);
}

static int command_view(const Options *options) {
    Arena arena = {0};
    Viewer *viewer = ARENA_NEW(&arena, Viewer, 1);
    viewer->options = options;
    viewer->turning = true;
    int status = show(viewer);
    ui_assets_free(&viewer->assets);
    arena_free(&viewer->shown);
    arena_free(&arena);
    return status;
}

const Subcommand SUBCOMMAND_VIEW = {
    .name = "view",
    .operands = "HULL_OR_LOCATION",
    .summary = "turn it round and look",
    .help = "Shows a hull or a location on a turntable. F5 reads it from disk again.\n"
            "Give an id, such as raider, parts/turret or sable_deep/berth, or the path of a JSON "
            "file.\n",
    .page = "docs/modding/commands.md",
    .options = OPTION_MOD | OPTION_PNG | OPTION_SKY | OPTION_LOOK | OPTION_AT | OPTION_RANGE,
    .questions = {"which hull or location? Give an id or a path"},
    .run = command_view,
};
