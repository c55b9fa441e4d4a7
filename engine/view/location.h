// A place to fly: its sky, planets and dust. None of it reaches the sim. See docs/locations.md.
#pragma once

#include "base/files.h"
#include "gfx/sky.h"
#include "view/planet.h"

enum { LOCATION_MOST_PLANETS = 8 };

typedef struct Location {
    const char *id, *name;
    const char **places; // their ids, ending with NULL
    Sky sky;
    Planet planets[LOCATION_MOST_PLANETS]; // farthest first
    int planet_count;
    Rgb dust_color;
    int dust_count;
} Location;

// Reads locations/ID.json, or one of its places for "ID/PLACE". What it points to lives as long as
// the arena.
bool location_read(Location *location, Arena *arena, const char *id, Error *error);

// The sky and the planets, over the whole canvas. `stretch` is as for sky_draw.
void location_draw(Canvas *canvas, const Camera *camera, const Location *location, float stretch);

// Motes near the camera, drawn out along its velocity.
void location_draw_dust(Canvas *canvas, const Camera *camera, const Location *location,
                        Vec3 velocity);
