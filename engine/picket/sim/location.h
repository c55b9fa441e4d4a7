// What the simulation needs to know of a place to fly. render/environment.h has how it looks, and
// loads the file. docs/modding/locations.md describes the format.
#pragma once

#include "picket/sim/hull.h"

typedef struct Location {
    const char *id, *name;
    const char **places;   // the ids of its other places, ending with NULL
    const Hull *structure; // solid scenery that stands at the origin, or NULL
} Location;

// The context's `user` must be a HullCache.
extern const JsonField LOCATION_FIELDS[];

// Loads the file in hulls/scenery/ that a JSON value names. Errors go through the document.
const Hull *location_load_scenery(Json id, HullCache *cache);
