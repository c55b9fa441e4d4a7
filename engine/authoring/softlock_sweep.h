// `picket check --sweep`: the hunt for soft-locks.
#pragma once

#include "app/options.h"

// The flight that the options describe must be one that ends. Prints its findings, and returns
// how many there were.
int sweep_run(const char *mission, const char *id, const Options *options);
