// Finds out which pilots can fly in a mission, before any flight.
#pragma once

#include "authoring/headless_flight.h"

// `mission` is as for mission_lookup_read. If there is no such mission, the pilots are the
// campaign's. Fails if campaign.json is broken.
bool mission_cast_read(Arena *arena, const char *mission, WingmanList *pilots, Error *error);
