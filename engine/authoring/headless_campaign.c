#include "authoring/headless_campaign.h"

#include "lua/bindings.h"

enum { RETRY_SEED_STEP = 100000 };

typedef struct CampaignCall {
    const char *function;
    const cJSON *first, *second;
} CampaignCall;

static int call_campaign(lua_State *L) {
    const CampaignCall *call = lua_touserdata(L, 1);
    modules_push_function(L, "picket.campaign.headless", call->function);
    marshal_push_json(L, call->first);
    marshal_push_json(L, call->second);
    lua_call(L, 2, 1);
    return 1;
}

// The call's result replaces `next`.
static bool advance(HeadlessCampaign *campaign, CampaignCall call, Error *error) {
    cJSON_Delete(campaign->next);
    campaign->next = NULL;
    return modules_run(campaign->lua, call_campaign, &call, &campaign->next, error);
}

bool headless_campaign_open(HeadlessCampaign *campaign, const FlightSpec *spec, Error *error) {
    *campaign = (HeadlessCampaign){.lua = modules_new_state(NULL, error)};
    if (!campaign->lua) {
        return false;
    }
    bind_data(campaign->lua);
    cJSON *situation = flight_spec_situation(spec);
    bool ok = advance(campaign, (CampaignCall){"start", situation, NULL}, error);
    cJSON_Delete(situation);
    return ok;
}

void headless_campaign_close(HeadlessCampaign *campaign) {
    headless_flight_close(&campaign->last);
    cJSON_Delete(campaign->next);
    if (campaign->lua) {
        lua_close(campaign->lua);
    }
}

const char *headless_campaign_summary(const HeadlessCampaign *campaign) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(campaign->next, "summary"));
}

HeadlessFlight headless_campaign_open_flight(const HeadlessCampaign *campaign, FlightSpec spec) {
    uint32_t retries = (uint32_t)cJSON_GetObjectItem(campaign->next, "attempt")->valueint - 1;
    spec.mission = cJSON_GetObjectItem(campaign->next, "mission")->valuestring;
    spec.seed += retries * RETRY_SEED_STEP;
    const cJSON *withdrawn = cJSON_GetObjectItem(campaign->next, "withdrawn"), *name;
    if (!withdrawn) {
        return headless_flight_open(spec, cJSON_GetObjectItem(campaign->next, "situation"), NULL);
    }
    int tick =
        (int)lround(cJSON_GetObjectItem(campaign->next, "from")->valuedouble * TICKS_PER_SECOND);
    HeadlessFlight flight = headless_flight_open_from(spec, campaign->last.sortie, tick, NULL);
    cJSON_ArrayForEach(name, withdrawn) {
        sortie_schedule(flight.sortie, (DebugCommand){DEBUG_WITHDRAW, tick + 1, name->valuestring});
    }
    return flight;
}

bool headless_campaign_record(HeadlessCampaign *campaign, HeadlessFlight *flight, Error *error) {
    cJSON *report = report_json(&flight->sortie->report);
    cJSON_AddItemReferenceToObject(report, "debrief", flight->sortie->debrief);
    bool ok = advance(campaign, (CampaignCall){"record", flight->sortie->briefing, report}, error);
    cJSON_Delete(report);
    HeadlessFlight older = campaign->last;
    campaign->last = *flight;
    *flight = older;
    return ok;
}
