// Paints the green-screen source of the cockpit plate. See docs/cockpit.md.
#include <stdio.h>
#include <stdlib.h>

#include "lighting.h"
#include "sections.h"

static bool paint(Arena *arena, const char *path, Error *error) {
    Relief *relief = ARENA_NEW(arena, Relief, 1);
    if (!font_read(&relief->font, arena, "assets/fonts/label.json", error)) {
        return false;
    }
    canopy_build(relief);
    consoles_build(relief);
    dash_build(relief);
    keepsakes_build(relief);
    Bitmap source = lighting_photograph(relief, arena);
    return bitmap_write(&source, path, error);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fputs("usage: paint_cockpit SOURCE.png\n", stderr);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    Error error;
    bool ok = files_open(argv[0], PICKET_DATA, &error) && paint(&arena, argv[1], &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.text);
    }
    files_close();
    arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
