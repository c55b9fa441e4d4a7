// A place to fly: its sky, planets, dust and structure. Only the last reaches the sim.
// See docs/modding/locations.md.
#pragma once

#include "base/files.h"
#include "gfx/sky.h"
#include "picket/render/planet.h"
#include "picket/sim/location.h"

enum { ENVIRONMENT_MAX_PLANETS = 8, ENVIRONMENT_MAX_WRECKAGE_KINDS = 16 };

typedef struct Environment {
    Location location;
    Sky sky;
    Planet planets[ENVIRONMENT_MAX_PLANETS]; // farthest first
    int planet_count;
    Rgb dust_color;
    int dust_count;
    const Hull *wreckage[ENVIRONMENT_MAX_WRECKAGE_KINDS];
    int wreckage_kinds, wreckage_count;
} Environment;

// Reads locations/ID.json, or one of its places for "ID/PLACE". What it points to lives as long as
// the hangar's arena.
bool environment_read(Environment *environment, HullCache *hull_cache, const char *id,
                      Error *error);

// The same for a file from anywhere.
bool environment_read_file(Environment *environment, HullCache *hull_cache, const char *id,
                           TextFile file, Error *error);

// The sky and the planets, over all that is within the clip. `stretch` is as for sky_draw.
void environment_draw(Canvas *canvas, const Camera *camera, const Environment *environment,
                      float stretch);
