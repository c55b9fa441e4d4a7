// The colour and 5x5 icon of each kind of tile. They are the same in every world.
#pragma once

#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

enum { TILE_ICON_SIZE = 5 };

typedef struct TileStyle {
    Pixel color, icon_color;
    const char *rows[TILE_ICON_SIZE]; // from the top; NULL if the tile has no icon
} TileStyle;

extern const TileStyle TILE_STYLES[TILE_KIND_COUNT];

// Draws in screen space, with each cell of the icon `size` pixels square.
void tile_icon_draw(Canvas *canvas, TileKind kind, int x, int y, int size, Pixel icon_color);

// Draws flat on the tile whose near left corner is `corner`.
void tile_icon_draw_on_floor(const RoadCamera *camera, TileKind kind, Vec3 corner);

// Draws on a billboard, which stays readable when the tile itself is too far away.
void tile_icon_draw_sign(const RoadCamera *camera, TileKind kind, Vec3 foot);
