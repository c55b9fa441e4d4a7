#include "authoring/headless_campaign.h"

#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"

#define LIBRARY "picket.campaign.headless"

// Its arguments are the name of a function, and two pieces of JSON for it.
static int call_library(lua_State *L) {
    HeadlessCampaign *campaign = *modules_owner(L);
    modules_push_function(L, LIBRARY, lua_touserdata(L, 1));
    marshal_push_json(L, lua_touserdata(L, 2));
    marshal_push_json(L, lua_touserdata(L, 3));
    lua_call(L, 2, 1);
    cJSON_Delete(campaign->next);
    campaign->next = marshal_json(L, -1);
    return 0;
}

static bool call(HeadlessCampaign *campaign, const char *function, const cJSON *first,
                 const cJSON *second, Error *error) {
    lua_State *L = campaign->lua;
    lua_pushcfunction(L, call_library);
    lua_pushlightuserdata(L, (void *)function);
    lua_pushlightuserdata(L, (void *)first);
    lua_pushlightuserdata(L, (void *)second);
    return lua_pcall(L, 3, 0, 0) == LUA_OK || error_set(error, "%s", luaL_tolstring(L, -1, NULL));
}

bool headless_campaign_open(HeadlessCampaign *campaign, const cJSON *situation, Error *error) {
    *campaign = (HeadlessCampaign){.lua = luaL_newstate()};
    if (!campaign->lua) {
        return error_set(error, "not enough memory");
    }
    *modules_owner(campaign->lua) = campaign;
    modules_open(campaign->lua);
    bind_data(campaign->lua);
    return call(campaign, "start", situation, NULL, error);
}

void headless_campaign_close(HeadlessCampaign *campaign) {
    cJSON_Delete(campaign->next);
    if (campaign->lua) {
        lua_close(campaign->lua);
    }
}

bool headless_campaign_record(HeadlessCampaign *campaign, const Sortie *sortie, Error *error) {
    cJSON *report = report_json(&sortie->report);
    bool recorded = call(campaign, "record", sortie->briefing, report, error);
    cJSON_Delete(report);
    return recorded;
}
