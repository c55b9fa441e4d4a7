// How a location looks: its sky, planets, dust and wreckage. This module loads the whole location
// file, including the part that the sim uses. docs/modding/locations.md describes the format.
#pragma once

#include "gfx/sky.h"
#include "picket/render/planet.h"
#include "picket/sim/mission_location.h"

enum { ENVIRONMENT_MAX_PLANETS = 8, ENVIRONMENT_MAX_WRECKAGE_KINDS = 16 };

typedef struct Environment {
    MissionLocation location;
    Sky sky;
    Planet planets[ENVIRONMENT_MAX_PLANETS]; // farthest first
    int planet_count;
    Rgb dust_color;
    int dust_count;
    const Hull *wreckage[ENVIRONMENT_MAX_WRECKAGE_KINDS];
    int wreckage_kinds, wreckage_count;
} Environment;

extern const JsonField LOCATION_FILE;

// Reads locations/ID.json, or one of its places if the id is "ID/PLACE". Everything that the result
// points to lives as long as the cache's arena.
bool environment_read(Environment *environment, HullCache *cache, const char *id, Error *error);

// The same for a file that is already in memory.
bool environment_read_file(Environment *environment, HullCache *cache, const char *id,
                           TextFile file, Error *error);

// Draws the sky and the planets over the whole clip rectangle. `stretch` is as for sky_draw.
void environment_draw(Canvas *canvas, const Camera *camera, const Environment *environment,
                      float stretch);
