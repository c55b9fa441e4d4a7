// Runs a campaign's logic with no screens and no save: which mission comes next, with which roster.
#pragma once

#include "picket/flight/sortie.h"

typedef struct HeadlessCampaign {
    struct lua_State *lua;
    // {mission, situation, attempt} for the next flight; or {summary} once there is none.
    cJSON *next;
} HeadlessCampaign;

// `situation` is as in SortieParams. Close it whether or not this succeeds.
bool headless_campaign_open(HeadlessCampaign *campaign, const cJSON *situation, Error *error);
void headless_campaign_close(HeadlessCampaign *campaign);

// Applies a flight that has ended, and replaces `next`.
bool headless_campaign_record(HeadlessCampaign *campaign, const Sortie *sortie, Error *error);
