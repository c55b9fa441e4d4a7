#include "picket/flight/mission_lookup.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/text.h"

#define DIGITS "0123456789"
enum { MAX_MISSIONS = 999 };

static bool find_in_campaign(Arena *arena, const char *number, const char **id, Error *error) {
    TextFile file;
    if (!files_read(arena, "missions/campaign.json", &file, error)) {
        return false;
    }
    JsonDocument document;
    Json root = json_open(&document, file, error);
    Json missions = json_require(root, "missions");
    int count = json_length(missions, 1, MAX_MISSIONS);
    long wanted = strtol(number, NULL, 10);
    bool listed = wanted >= 1 && wanted <= count;
    if (listed) {
        Json entry = json_at(missions, (int)wanted - 1);
        Json name = cJSON_IsObject(entry.node) ? json_require(entry, "mission") : entry;
        *id = arena_format(arena, "%s", json_text(name, number));
    }
    return json_close(&document) &&
           (listed ||
            error_set(error, "there is no mission %s; the campaign has %d", number, count));
}

// An id is matched against the list of file names, so it cannot reach outside missions/.
static bool read_by_id(Arena *arena, const char *name, const char **id, TextFile *file,
                       Error *error) {
    *id = files_resolve_id(arena, "missions", name, ".lua");
    return files_read_id(arena, "mission", "missions", *id, ".lua", file, error);
}

bool mission_lookup_is_path(const char *wanted) {
    return strncmp(wanted, MISSION_BY_ID, strlen(MISSION_BY_ID)) != 0 &&
           (strchr(wanted, '/') || text_ends_with(wanted, ".lua"));
}

static const char *id_in_path(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    size_t size = strlen(name) + 1 - (text_ends_with(name, ".lua") ? strlen(".lua") : 0);
    char *stem = arena_alloc(arena, size);
    text_copy(stem, size, name);
    return stem;
}

bool mission_lookup_read(Arena *arena, const char *wanted, const char **id, TextFile *file,
                         Error *error) {
    if (strncmp(wanted, MISSION_BY_ID, strlen(MISSION_BY_ID)) == 0) {
        return read_by_id(arena, wanted + strlen(MISSION_BY_ID), id, file, error);
    }
    if (mission_lookup_is_path(wanted)) {
        *id = id_in_path(arena, wanted);
        return files_read_system(arena, wanted, file, error) &&
               mod_stack_add_containing(wanted, error);
    }
    *id = wanted;
    bool is_number = *wanted && wanted[strspn(wanted, DIGITS)] == '\0';
    return (!is_number || find_in_campaign(arena, wanted, id, error)) &&
           read_by_id(arena, *id, id, file, error);
}

bool mission_lookup_is_builtin(const char *id, const char *file) {
    Arena scratch = {0};
    bool is_builtin =
        fs_same_file(arena_format(&scratch, "%s/missions/%s.lua", files_data_folder(), id), file);
    arena_free(&scratch);
    return is_builtin;
}

const char *mission_lookup_builtin_id(Arena *arena, const char *wanted) {
    const char *id = id_in_path(arena, wanted);
    TextFile file = {.name = wanted};
    Error ignored;
    bool found = mission_lookup_is_path(wanted)
                     ? mod_stack_add_containing(wanted, &ignored)
                     : mission_lookup_read(arena, wanted, &id, &file, &ignored);
    return found && mission_lookup_is_builtin(id, file.name) ? id : NULL;
}
