#include "base/mod_case.h"

#include <string.h>

#include "base/console.h"
#include "base/file_name.h"
#include "base/text.h"

// What the name should be, going by the game's own names in the same folder.
static const char *expected_name(Arena *arena, const char *name, const char *const *known) {
    for (const char *const *other = known; *other; other++) {
        if (file_name_equal_ignoring_case(name, *other)) {
            return *other;
        }
    }
    const char *extension = strrchr(name, '.');
    for (const char *const *other = known; extension && *other; other++) {
        const char *usual = strrchr(*other, '.');
        if (usual && *other != MOD_MANIFEST && file_name_equal_ignoring_case(extension, usual)) {
            return arena_format(arena, "%.*s%s", (int)(extension - name), name, usual);
        }
    }
    return name;
}

void mod_case_warn(const MountedMod *mod) {
    Arena arena = {0};
    const char **folders = NULL; // each ends in '/', but for the top
    int count = 0;
    ARENA_PUSH(&arena, folders, count, "");
    for (int i = 0; i < count; i++) {
        const char *folder = folders[i];
        const char *const *known = i == 0 ? MOD_TOP_NAMES : mod_stored_names(&arena, folder);
        const char *inside = arena_format(&arena, "%s/%s", mod->inner, folder);
        const char **names =
            mod_stored_names(&arena, arena_format(&arena, "%s%s", mod->mount, inside));
        for (; *known && *names; names++) {
            const char *expected = expected_name(&arena, *names, known);
            if (!text_equal(expected, *names)) {
                console_print(stderr, "%s%s%s: warning: " MOD_CASE_HINT "\n", mod->system_path,
                              inside, *names, *names, expected);
            } else if (!strchr(expected, '.') && text_find(expected, known) >= 0) {
                ARENA_PUSH(&arena, folders, count, arena_format(&arena, "%s%s/", folder, expected));
            }
        }
    }
    arena_free(&arena);
}
