#include "authoring/headless_campaign.h"

#include "lua/bindings.h"

#define LIBRARY "picket.campaign.headless"

typedef struct LibraryCall {
    const char *function;
    const cJSON *first, *second;
} LibraryCall;

static int call_library(lua_State *L) {
    const LibraryCall *call = lua_touserdata(L, 1);
    modules_push_function(L, LIBRARY, call->function);
    marshal_push_json(L, call->first);
    marshal_push_json(L, call->second);
    lua_call(L, 2, 1);
    return 1;
}

static bool advance(HeadlessCampaign *campaign, LibraryCall call, Error *error) {
    cJSON *previous = campaign->next;
    bool ok = modules_run(campaign->lua, call_library, &call, &campaign->next, error);
    cJSON_Delete(ok ? previous : NULL);
    return ok;
}

bool headless_campaign_open(HeadlessCampaign *campaign, const cJSON *situation, Error *error) {
    *campaign = (HeadlessCampaign){.lua = modules_new_state(NULL, error)};
    if (!campaign->lua) {
        return false;
    }
    bind_data(campaign->lua);
    return advance(campaign, (LibraryCall){"start", situation, NULL}, error);
}

void headless_campaign_close(HeadlessCampaign *campaign) {
    cJSON_Delete(campaign->next);
    if (campaign->lua) {
        lua_close(campaign->lua);
    }
}

bool headless_campaign_record(HeadlessCampaign *campaign, const Sortie *sortie, Error *error) {
    cJSON *report = report_json(&sortie->report);
    bool recorded = advance(campaign, (LibraryCall){"record", sortie->briefing, report}, error);
    cJSON_Delete(report);
    return recorded;
}
