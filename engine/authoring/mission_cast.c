#include "authoring/mission_cast.h"

#include "lua/bindings.h"
#include "picket/flight/mission_lookup.h"

static int call_cast(lua_State *L) {
    const char *const *builtin_id = lua_touserdata(L, 1);
    bind_data(L);
    modules_push_function(L, "picket.campaign.cast", *builtin_id ? "of_builtin_mission" : "read");
    lua_pushstring(L, *builtin_id);
    lua_call(L, 1, 1);
    return 1;
}

bool mission_cast_read(Arena *arena, const char *mission, WingmanList *pilots, Error *error) {
    const char *builtin_id = mission_lookup_builtin_id(arena, mission);
    lua_State *L = modules_new_state(NULL, error);
    if (!L) {
        return false;
    }
    cJSON *cast = NULL;
    bool ok = modules_run(L, call_cast, (void *)&builtin_id, &cast, error);
    lua_close(L);
    *pilots = (WingmanList){.is_set = true};
    const cJSON *pilot;
    cJSON_ArrayForEach(pilot, cJSON_GetObjectItem(cast, "pilots")) {
        const char *name = cJSON_GetObjectItem(pilot, "name")->valuestring;
        wingman_list_add(arena, pilots, arena_format(arena, "%s", name));
    }
    cJSON_Delete(cast);
    return ok;
}
