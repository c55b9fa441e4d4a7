// `picket view`: shows a hull or a location on a turntable, or saves one picture of it.
#include <stdio.h>

#include "app/game_window.h"
#include "base/console.h"
#include "gfx/font.h"
#include "gfx/screenshot.h"
#include "input/key_labels.h"
#include "os/clock.h"
#include "picket/render/turntable.h"
#include "platform/platform.h"

static const float SPIN_RATE = 14 * DEGREES; // per second
static const float KEY_TURN_RATE = 70 * DEGREES;
static const float DRAG_TURN = 0.4f * DEGREES; // per unit of mouse movement
static const float FLY_SPEED = 700;            // m/s, through a location
enum { MARGIN = 5, LINE_HEIGHT = 9 };

typedef struct TurntableViewer {
    const Options *options;
    Canvas canvas;
    UiAssets assets;
    Input input;
    Arena turntable_arena;
    Turntable turntable;
    OrbitCamera camera;
    bool has_window, spinning, load_failed;
    Error load_error;
    double start_time, last_frame_time;
} TurntableViewer;

// After a failure, the previous version stays on show.
static bool load(TurntableViewer *viewer, Error *error) {
    Arena arena = {0};
    Turntable turntable;
    if (!mod_stack_reopen(error) ||
        !turntable_read(&turntable, &arena, viewer->options->operands[0], viewer->options->sky,
                        error)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&viewer->turntable_arena);
    viewer->turntable_arena = arena;
    viewer->turntable = turntable;
    return true;
}

static void place_camera(TurntableViewer *viewer) {
    const Options *options = viewer->options;
    OrbitCamera *camera = &viewer->camera;
    *camera = turntable_default_camera(&viewer->turntable);
    if (options_given(options, options->at)) {
        camera->at = vec3(options->at[0], options->at[1], options->at[2]);
    }
    if (options_given(options, options->look)) {
        camera->yaw = options->look[0] * DEGREES;
        camera->pitch = options->look[1] * DEGREES;
    }
    if (options_given(options, &options->range)) {
        camera->focal = CAMERA_FOCAL; // the cockpit's lens
        camera->range = options->range;
        return;
    }
    // A spinning hull must fit the frame from every side.
    OrbitCamera turned = *camera;
    camera->range = 0;
    for (int side = 0; side < (options->png ? 1 : 12); side++) {
        camera->range = maxf(camera->range, turntable_fit(&viewer->turntable, turned));
        turned.yaw += 30 * DEGREES;
    }
}

static void draw_scene(TurntableViewer *viewer, float seconds) {
    Canvas *canvas = &viewer->canvas;
    const Hull *hull = viewer->turntable.hull;
    turntable_draw(canvas, &viewer->turntable, viewer->camera, seconds);
    int bottom = CANVAS_HEIGHT - MARGIN;
    font_draw(canvas, (TextStyle){&viewer->assets.text_font, EGA_WHITE, ALIGN_LEFT, true}, MARGIN,
              bottom - 7, hull ? hull->name : viewer->turntable.environment.location.name);
    if (hull) {
        char size[64];
        snprintf(size, sizeof size, "%.0f M, %d FACES", mesh_length(&hull->mesh),
                 hull->mesh.uncut_face_count);
        font_draw(canvas, (TextStyle){&viewer->assets.label_font, EGA_GREY, ALIGN_RIGHT, true},
                  CANVAS_WIDTH - MARGIN, bottom - 5, size);
    }
}

static void draw_hints_and_error(TurntableViewer *viewer) {
    Canvas *canvas = &viewer->canvas;
    char hints[256];
    key_labels_expand(hints, sizeof hints,
                      "ARROWS OR DRAG: TURN   {key:faster} {key:slower}: NEARER, FARTHER   "
                      "{key:fire}: SPIN   {key:reload}: RELOAD");
    font_draw(canvas, (TextStyle){&viewer->assets.label_font, EGA_GREY, ALIGN_CENTRE, true},
              CANVAS_WIDTH / 2, MARGIN - 2, hints);
    const Font *font = &viewer->assets.text_font;
    const char *rest = viewer->load_failed ? viewer->load_error.text : "";
    char line[FONT_LINE_SIZE];
    for (int y = 2 * LINE_HEIGHT; font_wrap(font, &rest, CANVAS_WIDTH - 2 * MARGIN, line);
         y += LINE_HEIGHT) {
        canvas_rect(canvas, (Rect){0, y - 1, CANVAS_WIDTH, LINE_HEIGHT + 1}, EGA_RED);
        font_draw(canvas, (TextStyle){font, EGA_WHITE, ALIGN_LEFT, false}, MARGIN, y, line);
    }
}

static float axis(const Input *input, const char *more, const char *less) {
    return (float)(input_held(input, more) - input_held(input, less));
}

static void move_camera(TurntableViewer *viewer, const Input *input, float seconds) {
    OrbitCamera *camera = &viewer->camera;
    float drag = input_held(input, "click") ? DRAG_TURN : 0;
    float yaw =
        axis(input, "nose_right", "nose_left") * KEY_TURN_RATE * seconds + input->mouse_dx * drag;
    float pitch =
        axis(input, "nose_up", "nose_down") * KEY_TURN_RATE * seconds - input->mouse_dy * drag;
    bool toggled = input_pressed(input, "fire") && !input_pressed(input, "click");
    viewer->spinning = viewer->spinning != toggled && yaw == 0 && pitch == 0;
    camera->yaw = fmodf(camera->yaw + yaw + (viewer->spinning ? SPIN_RATE * seconds : 0), 2 * PI);
    camera->pitch = clampf(camera->pitch + pitch, -PI / 2, PI / 2);

    float zoom = axis(input, "faster", "slower") * seconds + input->wheel * 0.15f;
    if (viewer->turntable.hull) {
        camera->range = clampf(camera->range * expf(-zoom), 1, OPTION_MAX_FLOAT);
    } else {
        Vec3 forward = basis_from_angles(vec3(camera->pitch, camera->yaw, 0)).forward;
        camera->at = vec_add_scaled(camera->at, forward, zoom * FLY_SPEED);
    }
}

static bool frame(void *state) {
    TurntableViewer *viewer = state;
    Input *input = &viewer->input;
    window_poll(input);
    if (input_pressed(input, "reload")) {
        viewer->load_failed = !load(viewer, &viewer->load_error);
        if (viewer->load_failed) {
            console_print(stderr, "%s\n", viewer->load_error.text);
        }
    }
    double now = clock_seconds();
    move_camera(viewer, input, (float)(now - viewer->last_frame_time));
    viewer->last_frame_time = now;
    draw_scene(viewer, (float)(now - viewer->start_time));
    draw_hints_and_error(viewer);
    platform_present(&viewer->canvas.pixels[0][0]);
    return !input->wants_quit && !input_pressed(input, "back");
}

static bool quit(void *state) {
    TurntableViewer *viewer = state;
    if (viewer->has_window) {
        platform_close();
    }
    ui_assets_free(&viewer->assets);
    arena_free(&viewer->turntable_arena);
    return !viewer->load_failed;
}

static bool run(App *app, Error *error) {
    TurntableViewer *viewer = ARENA_NEW(&app->arena, TurntableViewer, 1);
    viewer->options = &app->options;
    app->loop = (FrameCallbacks){.state = viewer, .quit = quit};
    const char *png = app->options.png;
    if ((png && !screenshot_claim(png, error)) || !ui_assets_read(&viewer->assets, error) ||
        !load(viewer, error)) {
        return false;
    }
    place_camera(viewer);
    if (png) {
        draw_scene(viewer, 0);
        return screenshot_write(&viewer->canvas, png, error);
    }
    if (!window_open("Picket: view", "'--png FILE' saves a picture without one", error)) {
        return false;
    }
    platform_start_controllers();
    viewer->has_window = viewer->spinning = true;
    viewer->start_time = viewer->last_frame_time = clock_seconds();
    app->loop.frame = frame;
    return true;
}

static const Option OPTIONS[] = {
    {"--png", "FILE", "save one picture instead of opening a window", parse_output_path,
     STORE_IN(png)},
    {"--sky", "LOCATION", "show the hull in this location", parse_path, STORE_IN(sky)},
    {"--look", "YAW,PITCH", "the camera's direction, in degrees right of +z and up", parse_floats,
     STORE_IN(look), .min = -OPTION_MAX_FLOAT, .max = OPTION_MAX_FLOAT},
    {"--at", "X,Y,Z", "the point that the camera looks at", parse_floats, STORE_IN(at),
     .min = -OPTION_MAX_FLOAT, .max = OPTION_MAX_FLOAT},
    {"--range", "METRES", "the camera's distance from that point", parse_floats, STORE_IN(range),
     .max = OPTION_MAX_FLOAT},
    {0},
};

const Subcommand VIEW_COMMAND = {
    .name = "picket view",
    .operands = "HULL_OR_LOCATION",
    .summary = "show a hull or a location",
    .description =
        "Shows a hull or a location on a turntable. F5 reloads it.\n"
        "Give an id (such as raider, parts/turret or sable_deep/berth) or a JSON file's path.\n",
    .manual_page = "docs/modding/commands.md",
    .options = OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_MOD, NULL},
    .run = run,
};
