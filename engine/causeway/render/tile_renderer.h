// Draws the visible faces of a road's tiles, their icons, the refill signs and the finish gate.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

enum { TILE_ICON_SIZE = 5 };

// The colour and icon of a kind of tile, which are the same in every world.
typedef struct TileStyle {
    Pixel color, icon_color;
    const char *rows[TILE_ICON_SIZE]; // from the top; NULL if the tile has no icon
} TileStyle;

extern const TileStyle TILE_STYLES[TILE_KIND_COUNT];

// Draws an icon in screen space, with each of its cells `size` pixels square.
void tile_icon_draw(Canvas *canvas, TileKind kind, int x, int y, int size, Pixel icon_color);

typedef struct TileRenderer {
    const Road *road;
    const Pixel *palette; // by RoadPaletteIndex
    double eye_z;
    double seconds;
    float tunnel_transparency; // from 0 to 1
} TileRenderer;

// Tiles must be drawn from back to front. The camera's cutout applies only above `cut_above`.
void tiles_draw_tile(const TileRenderer *renderer, const RoadCamera *camera, int lane, int row,
                     float cut_above);

// Draws a bobbing sign over the front of each patch of fuel or oxygen. Call after the row's tiles.
void tiles_draw_signs(const TileRenderer *renderer, const RoadCamera *camera, int row);

void tiles_draw_gate(const TileRenderer *renderer, const RoadCamera *camera);
