// Saves the map of a whole flight as a PNG file, for `picket sim --map`.
#pragma once

#include "picket/flight/sortie.h"

// Claims the path as an output; see base/overwrite_guard.h.
bool map_picture_claim(const char *system_path, Error *error);

// The sortie must have been opened with assets, and launched.
bool map_picture_write(const Sortie *sortie, const char *system_path, Error *error);
