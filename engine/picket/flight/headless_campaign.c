#include "picket/flight/headless_campaign.h"

#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"

#define LIBRARY "picket.career"

// Its arguments are the name of a function, and two pieces of JSON for it.
static int call_library(lua_State *L) {
    Career *career = *modules_owner(L);
    modules_push_function(L, LIBRARY, lua_touserdata(L, 1));
    marshal_push_json(L, lua_touserdata(L, 2));
    marshal_push_json(L, lua_touserdata(L, 3));
    lua_call(L, 2, 1);
    cJSON_Delete(career->next);
    career->next = marshal_json(L, -1);
    return 0;
}

static bool call(Career *career, const char *function, const cJSON *first, const cJSON *second,
                 Error *error) {
    lua_State *L = career->lua;
    lua_pushcfunction(L, call_library);
    lua_pushlightuserdata(L, (void *)function);
    lua_pushlightuserdata(L, (void *)first);
    lua_pushlightuserdata(L, (void *)second);
    return lua_pcall(L, 3, 0, 0) == LUA_OK || error_set(error, "%s", luaL_tolstring(L, -1, NULL));
}

bool career_open(Career *career, const cJSON *situation, Error *error) {
    *career = (Career){.lua = luaL_newstate()};
    if (!career->lua) {
        return error_set(error, "not enough memory");
    }
    *modules_owner(career->lua) = career;
    modules_open(career->lua);
    bind_data(career->lua);
    return call(career, "start", situation, NULL, error);
}

void career_close(Career *career) {
    cJSON_Delete(career->next);
    if (career->lua) {
        lua_close(career->lua);
    }
}

bool career_record(Career *career, const Sortie *sortie, Error *error) {
    cJSON *report = report_json(&sortie->report);
    bool recorded = call(career, "record", sortie->briefing, report, error);
    cJSON_Delete(report);
    return recorded;
}
