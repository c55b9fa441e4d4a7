// Reads the state of a running mission without affecting the flight. The caller owns each result,
// which is NULL if the script has failed.
#pragma once

#include "picket/flight/sortie.h"

// The script's tasks and open objectives. See scripts/picket/mission/script_introspection.lua.
cJSON *inspection_script(Sortie *sortie);

// The ships and their orders. picket/bindings/bind_sortie.c lists the fields.
cJSON *inspection_ships(const Sortie *sortie, FlightCamera *camera);

// The names that could finish the last word of a line in the console.
cJSON *inspection_completions(Sortie *sortie, const char *line);

// Whether a task has just begun an open-ended wait at a line where none has waited before. Call it
// after every tick.
bool inspection_has_new_wait(Sortie *sortie);

// The current tick if the script has made progress since the last call, or the later tick at which
// a timed wait that it has begun ends. Otherwise 0.
int inspection_progress_until(Sortie *sortie);
