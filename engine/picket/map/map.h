// The author's map of a flight, in `picket play` and in `picket sim --map`.
#pragma once

#include "gfx/font.h"
#include "picket/map/flight_tracks.h"
#include "picket/map/map_view.h"

typedef struct MapContent {
    const LocationVisit *visit;
    // With a world, the map shows this moment: orders, routes and objectives. With NULL, it shows
    // the whole visit: when and where each ship arrived and left.
    const World *world;
} MapContent;

// A box round all that the map shows.
Aabb map_bounds(MapContent content);

// Covers the view's area.
void map_draw(Canvas *canvas, const MapView *view, const Font *font, MapContent content);

// The time as M:SS.
const char *map_time(Arena *arena, int tick);
