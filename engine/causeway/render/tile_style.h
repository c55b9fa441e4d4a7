// What each kind of tile looks like in every world: its colour, and its 5x5 picture.
#pragma once

#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

enum { TILE_ICON_SIZE = 5 };

typedef struct TileStyle {
    Pixel color, icon_color;
    const char *rows[TILE_ICON_SIZE]; // from the top; NULL where a tile has no picture
} TileStyle;

extern const TileStyle TILE_STYLES[TILE_KIND_COUNT];

// With each of its cells `size` pixels square.
void tile_icon_draw(Canvas *canvas, TileKind kind, int x, int y, int size, Pixel icon_color);

// Lying on a tile. `corner` is the near left one.
void tile_icon_draw_on_floor(const RoadCamera *camera, TileKind kind, Vec3 corner);

// On a sign that faces the eye, and so can be read where the tile is too thin to show it.
void tile_icon_draw_sign(const RoadCamera *camera, TileKind kind, Vec3 foot);
