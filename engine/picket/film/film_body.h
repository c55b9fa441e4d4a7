// The integers in a film's file, and the lists of names in its header that give them meaning.
#pragma once

#include "base/compression.h"
#include "base/json.h"
#include "picket/film/film.h"

// Adds the lists to `header`.
Bytes film_body_write(Arena *arena, cJSON *header, const Footage *footage,
                      const Recording *recording);

// Returns false if the body is damaged. An error in the header goes to its document.
bool film_body_read(Film *film, Json header, Bytes body);
