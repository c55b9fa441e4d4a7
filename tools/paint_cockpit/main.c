// Paints the green-screen source of a cockpit plate. See docs/modding/cockpit.md.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lighting.h"
#include "plates.h"

static void ahead_build(Relief *relief) {
    static const SunPatch SUN[] = {{{30, 26}, 42},   {{284, 26}, 46},  {{135, 138}, 75},
                                   {{26, 112}, 24},  {{288, 114}, 26}, {{60, 148}, 45},
                                   {{250, 148}, 40}, {{0, 0}, 0}};
    relief->sun = SUN;
    canopy_build(relief);
    consoles_build(relief);
    dash_build(relief);
    keepsakes_build(relief);
}

typedef struct Subject {
    const char *name;
    void (*build)(Relief *);
} Subject;

static const Subject *subject_named(const char *name) {
    static const Subject SUBJECTS[] = {{"ahead", ahead_build},
                                       {"side", side_build},
                                       {"astern", astern_build},
                                       {"racer", racer_build}};
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++) {
        if (strcmp(name, SUBJECTS[i].name) == 0) {
            return &SUBJECTS[i];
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

static bool paint(Arena *arena, const Subject *subject, const char *path, Error *error) {
    Relief *relief = ARENA_NEW(arena, Relief, 1);
    if (!font_read(&relief->font, arena, "assets/fonts/label.json", error)) {
        return false;
    }
    subject->build(relief);
    Bitmap source = lighting_photograph(relief, arena);
    return bitmap_write(&source, path, &(OutputKind){.matches = is_png}, error);
}

int main(int argc, char **argv) {
    const Subject *subject = argc == 3 ? subject_named(argv[1]) : NULL;
    if (!subject || argv[2][0] == '-') {
        fputs("usage: paint_cockpit ahead|side|astern|racer SOURCE.png\n", stderr);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    Error error;
    bool ok = files_open(argv[0], PICKET_DATA, &error) && paint(&arena, subject, argv[2], &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.text);
    }
    files_close();
    arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
