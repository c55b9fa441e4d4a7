// What the layers of a map share while it is drawn.
#pragma once

#include "picket/hud/hud.h"
#include "picket/map/map.h"
#include "picket/map/map_labels.h"

typedef struct MapPainter {
    Canvas *canvas;
    const MapView *view;
    MapLabels *labels;
    Arena *scratch;
} MapPainter;

static inline Pixel map_ship_color(PilotKind pilot, Side side) {
    return pilot == PILOT_PLAYER ? EGA_YELLOW : hud_side_color(side);
}

static inline Pixel map_track_color(const Track *track, Side side, float brightness) {
    return rgb_round(rgb_scale(rgb_of(map_ship_color(track->pilot, side)), brightness));
}

// Whether the ship went far enough for the two ends of its track to be told apart.
bool map_track_has_moved(const MapView *view, const Track *track);

// Labels when and where each ship arrived, changed and left.
void map_events_label(const MapPainter *map, const LocationVisit *visit);

// The grid's lines go under everything, and its numbers over everything.
void map_grid_draw_lines(const MapPainter *map);
void map_grid_draw_numbers(const MapPainter *map);

// Lines for the ships' orders and routes, and the objectives' markers.
void map_orders_draw(const MapPainter *map, const World *world);

// Labels each ship with its name and order, and each marker with its objective.
void map_orders_label(const MapPainter *map, const World *world);

// Widens the box to hold the places that orders and objectives name.
Aabb map_orders_bounds(Aabb box, const World *world);
