// Paints the green-screen source of a cockpit plate. See docs/modding/cockpit.md.
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "parts.h"

static const char *const PLATE_NAMES[] = {"ahead", "side", "astern", "racer", NULL};
static PlateBuilder *const BUILDERS[] = {ahead_build, side_build, astern_build, racer_build};

static bool is_png(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    bool ok = bitmap_read_system(&(RgbaBitmap){0}, &scratch, path, error);
    arena_free(&scratch);
    return ok;
}

static bool paint(Arena *arena, PlateBuilder *build, const char *path, Error *error) {
    HeightMap *map = ARENA_NEW(arena, HeightMap, 1);
    if (!font_read(&map->font, arena, "assets/fonts/label.json", error)) {
        return false;
    }
    build(map);
    RgbaBitmap source = heightmap_render(map, arena);
    return bitmap_write(&source, path, &(OverwritableKind){.matches = is_png}, error);
}

int main(int argc, char **argv) {
    int plate = argc == 3 ? text_find(argv[1], PLATE_NAMES) : -1;
    if (plate < 0 || argv[2][0] == '-') {
        fputs("usage: paint_cockpit ahead|side|astern|racer SOURCE.png\n", stderr);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    Error error;
    bool ok =
        files_open(argv[0], PICKET_DATA, &error) && paint(&arena, BUILDERS[plate], argv[2], &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.text);
    }
    files_close();
    arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
