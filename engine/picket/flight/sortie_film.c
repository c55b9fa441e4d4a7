#include "picket/flight/sortie_film.h"

#include <string.h>

#include "base/text.h"
#include "picket/flight/mission_lookup.h"
#include "picket/flight/report_text.h"

enum { AFTER_END_TICKS = 4 * TICKS_PER_SECOND }; // for the last explosion or the jump

// A mission's number can change, so its id is stored. A path must not give away the user's name.
static const char *describe_mission(Arena *arena, const Sortie *sortie) {
    char path[FS_PATH_SIZE];
    if (!mission_lookup_is_path(sortie->params.mission) ||
        !fs_real_path(sortie->params.mission, path)) {
        return arena_format(arena, MISSION_BY_ID "%s", sortie->report.mission);
    }
    const char *home = fs_home_folder();
    bool is_in_home = home && text_starts_with(path, arena_format(arena, "%s/", home));
    return arena_format(arena, "%s%s", is_in_home ? "~" : "",
                        path + (is_in_home ? strlen(home) : 0));
}

bool sortie_write_film(Sortie *sortie, const char *system_path, Error *error) {
    bool has_result =
        sortie->report.outcome == OUTCOME_WON || sortie->report.outcome == OUTCOME_LOST;
    while (has_result && sortie->world->tick < sortie->report.ticks + AFTER_END_TICKS) {
        sortie_tick_after_end(sortie);
    }
    Arena scratch = {0};
    cJSON *header = cJSON_CreateObject();
    cJSON_AddStringToObject(header, "mission", describe_mission(&scratch, sortie));
    cJSON_AddItemReferenceToObject(header, "title", cJSON_GetObjectItem(sortie->briefing, "title"));
    cJSON_AddItemReferenceToObject(header, "situation", (cJSON *)sortie->params.situation);
    cJSON_AddItemToObject(header, "report", report_json(&sortie->report));
    arena_free(&scratch);
    return film_write(system_path, header, recorder_footage(sortie->recorder, sortie->world),
                      &sortie->recording, error);
}

// A mission's file is looked for where it was, then beside the film, and then in the mods.
static const char *find_mission(Film *film) {
    if (!mission_lookup_is_path(film->mission)) {
        return film->mission;
    }
    const char *home = fs_home_folder();
    bool is_in_home = home && film->mission[0] == '~';
    const char *path =
        arena_format(&film->arena, "%s%s", is_in_home ? home : "", film->mission + is_in_home);
    bool may_be_remote = text_starts_with(path, "//") || strchr(path, '\\'); // on Windows
    if (!may_be_remote && text_ends_with(path, ".lua") && fs_type(path) == FILE_REGULAR) {
        return path;
    }
    const char *name = strrchr(path, '/'), *folder_end = strrchr(film->path, '/');
    path = arena_format(&film->arena, "%.*s/%s", folder_end ? (int)(folder_end - film->path) : 1,
                        folder_end ? film->path : ".", name ? name + 1 : path);
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(film->report, "mission"));
    return fs_exists(path) || !id ? path : arena_format(&film->arena, MISSION_BY_ID "%s", id);
}

bool sortie_params_from_film(SortieParams *params, Film *film, int tick, Error *error) {
    if (tick > film->footage.last_tick) {
        return error_set(error, "the film ends at %s",
                         report_format_time(film->footage.last_tick).text);
    }
    if (film->console_tick > 0 && tick >= film->console_tick) {
        return error_set(error, "the console changed the flight at %s, and a film holds no code",
                         report_format_time(film->console_tick).text);
    }
    params->mission = find_mission(film);
    params->seed = film->seed;
    params->situation = film->situation;
    params->replay = (Replay){&film->recording, mini(tick, film->recording.count - 1)};
    return true;
}
