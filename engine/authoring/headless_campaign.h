// A campaign with no screens and no save, for `picket sim campaign`. Its logic is in
// scripts/picket/campaign/headless.lua.
#pragma once

#include "authoring/headless_flight.h"

typedef struct HeadlessCampaign {
    struct lua_State *lua;
    cJSON *next;         // a HeadlessStep
    HeadlessFlight last; // the previous flight, whose checkpoints the next can go back to
} HeadlessCampaign;

// Starts with the spec's dead and flags. Close the campaign even if this fails.
bool headless_campaign_open(HeadlessCampaign *campaign, const FlightSpec *spec, Error *error);
void headless_campaign_close(HeadlessCampaign *campaign);

// How the campaign ended, or NULL while it has another flight.
const char *headless_campaign_summary(const HeadlessCampaign *campaign);

HeadlessFlight headless_campaign_open_flight(const HeadlessCampaign *campaign, FlightSpec spec);

// Takes a flight that has ended, and leaves in its place one for the caller to close.
bool headless_campaign_record(HeadlessCampaign *campaign, HeadlessFlight *flight, Error *error);
