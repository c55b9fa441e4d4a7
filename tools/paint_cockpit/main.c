// Paints the green-screen source of a cockpit plate. See docs/modding/cockpit.md.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plates.h"

typedef struct Plate {
    const char *name;
    void (*build)(HeightMap *);
} Plate;

static const Plate *find_plate(const char *name) {
    static const Plate PLATES[] = {{"ahead", ahead_build},
                                   {"side", side_build},
                                   {"astern", astern_build},
                                   {"racer", racer_build}};
    for (int i = 0; i < COUNT_OF(PLATES); i++) {
        if (strcmp(name, PLATES[i].name) == 0) {
            return &PLATES[i];
        }
    }
    return NULL;
}

static bool is_png(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    bool ok = bitmap_read_system(&(Bitmap){0}, &scratch, path, error);
    arena_free(&scratch);
    return ok;
}

static bool paint(Arena *arena, const Plate *plate, const char *path, Error *error) {
    HeightMap *map = ARENA_NEW(arena, HeightMap, 1);
    if (!font_read(&map->font, arena, "assets/fonts/label.json", error)) {
        return false;
    }
    plate->build(map);
    Bitmap source = heightmap_render(map, arena);
    return bitmap_write(&source, path, &(OutputKind){.matches = is_png}, error);
}

int main(int argc, char **argv) {
    const Plate *plate = argc == 3 ? find_plate(argv[1]) : NULL;
    if (!plate || argv[2][0] == '-') {
        fputs("usage: paint_cockpit ahead|side|astern|racer SOURCE.png\n", stderr);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    Error error;
    bool ok = files_open(argv[0], PICKET_DATA, &error) && paint(&arena, plate, argv[2], &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.text);
    }
    files_close();
    arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
