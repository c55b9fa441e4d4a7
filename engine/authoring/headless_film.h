// Takes the controls in a film, with no window. A spec's mission is the film's path.
#pragma once

#include "authoring/headless_flight.h"

typedef struct TakeOver {
    int tick;
    HudAssets *assets;     // as in SortieParams
    uint32_t seed_offset;  // added to the film's seed, for the pilot
    bool keeps_difficulty; // the film's, in place of the spec's
} TakeOver;

// There is no flight to close after a failure.
bool headless_film_open(HeadlessFlight *flight, FlightSpec spec, TakeOver take_over, Error *error);

// Call once the flight has been flown that far. Fails if it did not go as in the film.
bool headless_film_check(const HeadlessFlight *flight, Error *error);

// Flies as far as the tick, only to see whether the controls can be taken there.
bool headless_film_try(const char *path, int tick, Error *error);
