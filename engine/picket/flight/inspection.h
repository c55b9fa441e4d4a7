// A look inside a flight, which leaves no trace on it. The caller owns each result, and any of
// them is NULL if the script has failed.
#pragma once

#include "picket/flight/sortie.h"

// Its tasks and open objectives, as in scripts/picket/mission/inspection.lua.
cJSON *inspection_script(Sortie *sortie);

// Its whole ships, and what each has been told to do, as in picket/bindings/bind_sortie.c.
cJSON *inspection_ships(const Sortie *sortie);

// The names that could finish the last word of a line in the console.
cJSON *inspection_completions(Sortie *sortie, const char *line);

// Whether, in this tick, a task has begun a wait that might never end, for the first time at that
// place in the script. Ask after every tick.
bool inspection_has_new_wait(Sortie *sortie);

// The present tick if the script has made progress since this was last asked, or a later one if
// it has begun a wait that ends then. Otherwise 0.
int inspection_progress_until(Sortie *sortie);
