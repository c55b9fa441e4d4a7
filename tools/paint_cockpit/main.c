// Paints the green-screen source of a cockpit plate, or the plate itself. See
// docs/modding/cockpit.md.
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "parts.h"
#include "small_plate.h"

static const struct {
    const char *name;
    PlateBuilder *build;
} PLATES[] = {{"ahead", ahead_build},
              {"side", side_build},
              {"astern", astern_build},
              {"racer", racer_build},
              {"lancer_plate", lancer_build},
              {"lancer_side", lancer_side_build},
              {"lancer_astern", lancer_astern_build},
              {"bomber_plate", bomber_build},
              {"bomber_side", bomber_side_build},
              {"bomber_astern", bomber_astern_build}};

static bool is_png(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    bool ok = bitmap_read_system(&(RgbaBitmap){0}, &scratch, path, error);
    arena_free(&scratch);
    return ok;
}

static bool paint(Arena *arena, PlateBuilder *build, bool is_keyed, const char *path,
                  Error *error) {
    HeightMap *map = ARENA_NEW(arena, HeightMap, 1);
    if (!font_read(&map->font, arena, "assets/fonts/label.json", error)) {
        return false;
    }
    build(map);
    RgbaBitmap source = heightmap_render(map, arena);
    const OverwritableKind any_png = {.matches = is_png};
    return is_keyed ? small_plate_write(&source, arena, path, &any_png, error)
                    : bitmap_write(&source, path, &any_png, error);
}

int main(int argc, char **argv) {
    bool is_keyed = argc == 4 && text_equal(argv[3], "--keyed");
    PlateBuilder *build = NULL;
    for (int i = 0; i < COUNT_OF(PLATES) && argc == 3 + is_keyed; i++) {
        build = text_equal(argv[1], PLATES[i].name) ? PLATES[i].build : build;
    }
    if (!build || argv[2][0] == '-') {
        fputs("usage: paint_cockpit PLATE FILE.png [--keyed]\nplates:", stderr);
        for (int i = 0; i < COUNT_OF(PLATES); i++) {
            fprintf(stderr, " %s", PLATES[i].name);
        }
        fputc('\n', stderr);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    Error error;
    bool ok =
        files_open(argv[0], PICKET_DATA, &error) && paint(&arena, build, is_keyed, argv[2], &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.text);
    }
    files_close();
    arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
