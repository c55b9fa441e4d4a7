// Fills a World with what was seen at any tick of a film. That world can be drawn and heard, but
// not stepped. Hulls and locations come from the files as they are now, or else get stand-ins.
#pragma once

#include "picket/film/footage.h"
#include "picket/render/environment.h"

typedef struct FilmWorld {
    const Footage *footage;
    World *world;
    const Environment *environment; // at the world's tick
    HullCache hull_cache;
    const Hull **hulls; // by the order of their tracks; NULL for missing scenery
    int hull_count;
    const Hull *default_hull;
    const Environment **environments; // by the index of the id's text
    const char *missing;              // the first hull or location that was not found, or NULL
} FilmWorld;

// Fails only if the game has no location at all. Everything lives in the arena.
bool film_world_open(FilmWorld *film_world, Arena *arena, const Footage *footage, Error *error);

void film_world_show(FilmWorld *film_world, int tick);
