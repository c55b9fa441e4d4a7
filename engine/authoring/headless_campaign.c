#include "authoring/headless_campaign.h"

#include "lua/bindings.h"

typedef struct CampaignCall {
    const char *module, *function;
    const cJSON *first, *second;
} CampaignCall;

static int call_campaign(lua_State *L) {
    const CampaignCall *call = lua_touserdata(L, 1);
    modules_push_function(L, call->module, call->function);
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

bool headless_campaign_open(HeadlessCampaign *campaign, const FlightSpec *spec, bool is_run,
                            uint32_t home_after, Error *error) {
    *campaign =
        (HeadlessCampaign){modules_new_state(NULL, error),
                           .module = is_run ? "picket.run.headless" : "picket.campaign.headless"};
    if (!campaign->lua) {
        return false;
    }
    bind_data(campaign->lua);
    cJSON *situation = flight_spec_situation(spec);
    cJSON *options = cJSON_CreateObject();
    cJSON_AddStringToObject(options, "script", spec->mission);
    cJSON_AddNumberToObject(options, "seed", spec->seed);
    cJSON_AddNumberToObject(options, "home_after", home_after);
    bool ok =
        advance(campaign, (CampaignCall){campaign->module, "start", situation, options}, error);
    cJSON_Delete(options);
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

cJSON *headless_campaign_next(const HeadlessCampaign *campaign, const char *field) {
    return cJSON_GetObjectItem(campaign->next, field);
}

HeadlessFlight headless_campaign_open_flight(const HeadlessCampaign *campaign, FlightSpec spec) {
    spec.mission = cJSON_GetObjectItem(campaign->next, "mission")->valuestring;
    spec.seed = (uint32_t)cJSON_GetObjectItem(campaign->next, "seed")->valuedouble;
    const cJSON *withdrawn = cJSON_GetObjectItem(campaign->next, "withdrawn"), *name;
    if (!withdrawn) {
        return headless_flight_open(spec, cJSON_GetObjectItem(campaign->next, "situation"), NULL);
    }
    int tick =
        (int)lround(cJSON_GetObjectItem(campaign->next, "from")->valuedouble * TICKS_PER_SECOND);
    HeadlessFlight flight = headless_flight_open_from(spec, campaign->last.sortie, tick, NULL);
    autopilot_retry_at(&flight.autopilot, tick);
    cJSON_ArrayForEach(name, withdrawn) {
        sortie_schedule(flight.sortie, (DebugCommand){DEBUG_WITHDRAW, tick + 1, name->valuestring});
    }
    return flight;
}

bool headless_campaign_record(HeadlessCampaign *campaign, HeadlessFlight *flight, Error *error) {
    cJSON *report = report_json(&flight->sortie->report);
    cJSON_AddItemReferenceToObject(report, "debrief", flight->sortie->debrief);
    bool ok = advance(campaign,
                      (CampaignCall){campaign->module, "record", flight->sortie->briefing, report},
                      error);
    cJSON_Delete(report);
    HeadlessFlight older = campaign->last;
    campaign->last = *flight;
    *flight = older;
    return ok;
}
