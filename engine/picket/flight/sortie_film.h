// Saves a sortie as a film, and prepares to fly a film's flight again.
#pragma once

#include "picket/film/film.h"
#include "picket/flight/sortie.h"

// The sortie must have been opened with assets, and launched. If it has been won or lost, it first
// runs on for a few seconds. Otherwise it can fly on afterward.
bool sortie_write_film(Sortie *sortie, const char *system_path, Error *error);

// Sets the mission, seed, situation and replay, to take over at this tick or at the flight's end.
// Fails if the film cannot be flown that far. The results live in the film's arena.
bool sortie_params_from_film(SortieParams *params, Film *film, int tick, Error *error);
