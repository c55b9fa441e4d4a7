#include "script/foresight.h"

#include <string.h>

#include "base/text.h"

// A location's id may have a place after it.
static bool is_quoted(const char *script, const char *id) {
    size_t length = strlen(id);
    for (const char *at = strstr(script, id); at; at = strstr(at + 1, id)) {
        if (at > script && strchr("\"'", at[-1]) && at[length] && strchr("\"'/", at[length])) {
            return true;
        }
    }
    return false;
}

static bool has_location(const Sortie *sortie, const char *id) {
    for (int i = 0; i < sortie->location_count; i++) {
        if (text_equal(sortie->locations[i].id, id)) {
            return true;
        }
    }
    return false;
}

bool foresight_reads_well(const Sortie *sortie, Error *error) {
    const char *script = sortie->sandbox.script.text;
    Arena scratch = {0};
    Hangar hangar = {.arena = &scratch, .loaded = sortie->hangar.loaded};
    bool ok = true;
    for (const char **id = files_list(&scratch, "hulls", ".json"); *id && ok; id++) {
        ok = !is_quoted(script, *id) || hangar_get(&hangar, *id, error);
    }
    for (const char **id = files_list(&scratch, "locations", ".json"); *id && ok; id++) {
        Location location;
        ok = !is_quoted(script, *id) || has_location(sortie, *id) ||
             location_read(&location, &hangar, *id, error);
    }
    arena_free(&scratch);
    return ok;
}
