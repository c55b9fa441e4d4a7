
#include "app/commands.h"
#include "base/console.h"
#include "gfx/keyer.h"

static bool key_plate(Arena *arena, const char *source_path, const char *plate_path, Error *error) {
    if (files_are_same(source_path, plate_path)) {
        return error_set(error, "%s: this is the source; give the plate another name", plate_path);
    }
    Bitmap source;
    Keyed keyed;
    if (!bitmap_read_system(&source, arena, source_path, error) ||
        !keyer_key(&keyed, arena, &source, source_path, error) ||
        !bitmap_write(&keyed.plate, plate_path, error)) {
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
    .page = "docs/cockpit.md",
    .options = OPTION_MOD,
    .questions = {"which picture? Give the PNG that is painted on green",
                  "where should the plate go? Give the PNG to write"},
    .run = command_key_plate,
};
