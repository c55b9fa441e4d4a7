// A film: what was seen in a flight, what was done in it, and its report. It holds no code.
// docs/developing/films.md describes the file.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "picket/film/footage.h"
#include "picket/film/recording.h"

#define FILM_EXTENSION ".film"

typedef struct Film {
    Arena arena;
    const char *path;
    cJSON *header; // the four below point into it
    const char *title;
    const char *mission; // as for mission_lookup_read, with ~ for the home folder
    const cJSON *situation, *report;
    uint32_t seed;
    Outcome outcome;
    int console_tick; // when the author's console first changed the flight, or 0
    Footage footage;
    Recording recording;
} Film;

// Whether the path ends in FILM_EXTENSION, in any case.
bool film_is_path(const char *path);

// Returns NULL if the file is not a whole film that this release can read.
Film *film_read(const char *system_path, Error *error);
// The same, but quicker, and without the footage and the recording.
Film *film_read_header(const char *system_path, Error *error);
void film_free(Film *film); // accepts NULL

// As for overwrite_guard_claim. A film may replace only another film.
bool film_claim(const char *system_path, Error *error);

// Takes `header`, which has all that docs/developing/films.md lists as the flight's.
bool film_write(const char *system_path, cJSON *header, const Footage *footage,
                const Recording *recording, Error *error);
