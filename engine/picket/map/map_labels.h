// Places a map's labels so that none covers another, or a ship.
#pragma once

#include "gfx/font.h"
#include "picket/map/map_view.h"

enum { MAP_MAX_BOXES = 1024, MAP_MAX_CELLS = 256 };

typedef struct MapLabel {
    const char *text; // must last until the labels are drawn
    Pixel color;
    Point at;
    int reach; // how many pixels from its point it may go
} MapLabel;

typedef struct PlacedLabel {
    MapLabel label;
    Rect box;
    Point corner;  // of the box, nearest to the label's point
    bool has_line; // to that point
} PlacedLabel;

typedef struct MapLabels {
    const MapView *view;
    const Font *font;
    Rect taken[MAP_MAX_BOXES];
    int taken_count;
    PlacedLabel placed[MAP_MAX_BOXES];
    int placed_count;
    bool is_busy[MAP_MAX_CELLS][MAP_MAX_CELLS]; // small squares of the view, by row and column
} MapLabels;

// Keeps labels out of the box.
void map_labels_reserve(MapLabels *labels, Rect box);

// Labels cover this line only if there is no other place for them.
void map_labels_avoid(MapLabels *labels, Point from, Point to);

// Puts the label in the nearest free place. It is left out if there is none.
void map_labels_add(MapLabels *labels, MapLabel label);

void map_labels_draw(const MapLabels *labels, Canvas *canvas);
