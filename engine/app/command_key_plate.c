
#include "app/commands.h"
#include "authoring/chroma_key.h"
#include "base/console.h"
#include "gfx/canvas.h"

// The keyer leaves every pixel solid or wholly blank, and some blank.
static bool is_plate(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    Bitmap old;
    bool ours = bitmap_read_own(&old, &scratch, path, true) && old.width == CANVAS_WIDTH &&
                old.height == CANVAS_HEIGHT;
    bool has_glass = false;
    for (int i = 0; ours && i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
        Rgba pixel = old.pixels[i];
        has_glass |= pixel.a == 0;
        ours = pixel.a == UINT8_MAX || (pixel.r | pixel.g | pixel.b | pixel.a) == 0;
    }
    arena_free(&scratch);
    return (ours && has_glass) || output_refuse(path, "a plate that key-plate made", error);
}

static const OutputKind PLATE = {.matches = is_plate};

static bool key_plate(Arena *arena, const char *source_path, const char *plate_path, Error *error) {
    Bitmap source;
    KeyedPlate keyed;
    if (!output_claim(plate_path, &PLATE, NULL, error) ||
        !bitmap_read_system(&source, arena, source_path, error) ||
        !chroma_key_plate(&keyed, arena, &source, source_path, error) ||
        !bitmap_write(&keyed.plate, plate_path, &PLATE, error)) {
        return false;
    }
    console_print(stdout, "orphan pixels removed: %d\n", keyed.orphans);
    return true;
}

static int command_key_plate(const Options *options) {
    Arena arena = {0};
    Error error;
    bool ok = key_plate(&arena, options->operands[0], options->operands[1], &error);
    arena_free(&arena);
    return exit_status(ok, &error);
}

const Subcommand SUBCOMMAND_KEY_PLATE = {
    .name = "key-plate",
    .operands = "SOURCE.png PLATE.png",
    .summary = "key a cockpit painted on green",
    .help = "Keys a cockpit painted on a green screen, 320x200 or larger, to a 320x200 plate.\n"
            "To fly behind it, make it assets/cockpit/plate.png in a mod.\n",
    .page = "docs/modding/cockpit.md",
    .options = OPTION_MOD,
    .questions = {"which picture? Give the PNG that is painted on green",
                  "where should the plate go? Give the PNG to write"},
    .run = command_key_plate,
};
