// A campaign or a run with no screens and no save, for `picket sim`. Their logic is in
// headless.lua, in scripts/picket/campaign/ and scripts/picket/run/.
#pragma once

#include "authoring/headless_flight.h"

typedef struct HeadlessCampaign {
    struct lua_State *lua;
    const char *module;
    cJSON *next;         // a HeadlessStep
    HeadlessFlight last; // the previous flight, whose checkpoints the next can go back to
} HeadlessCampaign;

// Starts with the spec's seed, dead and flags. With `is_run`, the spec's mission is a run's script,
// and the pilot turns for home after `home_after` sorties, or never if that is 0. Close the
// campaign even if this fails.
bool headless_campaign_open(HeadlessCampaign *campaign, const FlightSpec *spec, bool is_run,
                            uint32_t home_after, Error *error);
void headless_campaign_close(HeadlessCampaign *campaign);

// A field of the next HeadlessStep, or NULL. The campaign is over once that has a "summary".
cJSON *headless_campaign_next(const HeadlessCampaign *campaign, const char *field);

HeadlessFlight headless_campaign_open_flight(const HeadlessCampaign *campaign, FlightSpec spec);

// Takes a flight that has ended, and leaves in its place one for the caller to close.
bool headless_campaign_record(HeadlessCampaign *campaign, HeadlessFlight *flight, Error *error);
