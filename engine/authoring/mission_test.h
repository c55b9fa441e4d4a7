// The flying half of `picket check`.
#pragma once

#include "app/options.h"
#include "picket/flight/sortie.h"

typedef void FlightReader(void *context, const Sortie *flown);

typedef struct Verdicts {
    int faults, warnings;
} Verdicts;

// Has ace fly a mission, which is named as for mission_file_read, and sweeps it if the options say
// so. It prints its own findings and progress. `read` is shown ace's flight once that has ended.
Verdicts mission_test_run(const char *mission, const Options *options, FlightReader *read,
                          void *context);
