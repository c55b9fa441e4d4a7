// One of Causeway's worlds: its tune, the colours of its road, and the sky that the road hangs in.
// docs/modding/causeway-worlds.md has its file.
#pragma once

#include "causeway/render/backdrop_layer.h"

typedef enum BackdropColor {
    COLOR_ROAD,
    COLOR_ROAD_OTHER,
    COLOR_EDGE,
    COLOR_BLOCK,
    COLOR_BLOCK_SIDE,
    COLOR_TUNNEL,
    COLOR_HAZE,
    COLOR_ACCENT,
    BACKDROP_COLORS,
} BackdropColor;

extern const char *const BACKDROP_COLOR_NAMES[BACKDROP_COLORS + 1]; // ends with NULL

typedef struct Backdrop {
    Arena *arena;
    const char *tune; // NULL for none
    Pixel palette[BACKDROP_COLORS];
    Gradient sky;
    BackdropLayer *layers; // farthest first
    int layer_count;
    LayerImage frame; // where the layers are put together; it has no inks until they are painted
} Backdrop;

// The backdrop keeps the arena, to paint in when it is first drawn.
bool backdrop_read(Backdrop *backdrop, Arena *arena, TextFile file, Error *error);

// Fills the canvas's clip. `eye` is in a road's lanes, blocks and rows.
void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Vec3 eye, double seconds);
