// What the simulation needs to know of a place to fly. render/environment.h has how it looks, and
// loads the file. docs/modding/locations.md describes the format.
#pragma once

#include "picket/sim/hull.h"

typedef struct MissionLocation {
    const char *id, *name;
    const char **places;   // the ids of its other places, ending with NULL
    const Hull *structure; // solid scenery that stands at the origin, or NULL
} MissionLocation;
