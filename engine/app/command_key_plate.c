// `picket key-plate`: turns a cockpit painted on a green screen into a plate with clear glass.
#include "app/commands.h"
#include "authoring/chroma_key.h"
#include "base/console.h"
#include "gfx/canvas.h"

// In a keyed plate every pixel is opaque or all zero, and some are zero.
static bool is_plate(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    RgbaBitmap old;
    bool ours = bitmap_read_own(&old, &scratch, path, true) && old.width == CANVAS_WIDTH &&
                old.height == CANVAS_HEIGHT;
    bool has_glass = false;
    for (int i = 0; ours && i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
        Rgba pixel = old.pixels[i];
        has_glass |= pixel.a == 0;
        ours = pixel.a == UINT8_MAX || (pixel.r | pixel.g | pixel.b | pixel.a) == 0;
    }
    arena_free(&scratch);
    return (ours && has_glass) ||
           overwrite_guard_refuse(path, "a plate that key-plate made", error);
}

static bool run(App *app, Error *error) {
    static const OverwritableKind PLATE = {.matches = is_plate};
    const char *source_path = app->options.operands[0];
    const char *plate_path = app->options.operands[1];
    RgbaBitmap source;
    KeyedPlate keyed;
    if (!overwrite_guard_claim(plate_path, &PLATE, NULL, error) ||
        !bitmap_read_system(&source, &app->arena, source_path, error) ||
        !chroma_key_plate(&keyed, &app->arena, &source, source_path, error) ||
        !bitmap_write(&keyed.plate, plate_path, &PLATE, error)) {
        return false;
    }
    console_print(stdout, "orphan pixels removed: %d\n", keyed.orphans);
    return true;
}

const Subcommand KEY_PLATE_COMMAND = {
    .name = "picket key-plate",
    .operands = "SOURCE.png PLATE.png",
    .summary = "remove a cockpit's green screen",
    .description =
        "Turns a cockpit painted on a green screen, 320x200 or larger, into a 320x200 plate with\n"
        "transparent glass. To use the plate, save it as assets/cockpit/plate.png in a mod.\n",
    .manual_page = "docs/modding/cockpit.md",
    .shared_options = (const Option *const[]){&OPTION_MOD, NULL},
    .run = run,
};
