// What each kind of tile looks like in every world: its colour, and its 5x5 picture.
#pragma once

#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

enum { MARK_SIDE = 5 };

typedef struct Mark {
    Pixel ground, ink;
    const char *rows[MARK_SIDE]; // from the top; NULL where a tile has no picture
} Mark;

extern const Mark MARKS[TILE_KIND_COUNT];

// With each of its cells `size` pixels square.
void mark_stamp(Canvas *canvas, TileKind kind, int x, int y, int size, Pixel ink);

// Lying on a tile. `corner` is the near left one.
void mark_paint(const Lens *lens, TileKind kind, Vec3 corner);

// On a sign that faces the eye, and so can be read where the tile is too thin to show it.
void mark_signpost(const Lens *lens, TileKind kind, Vec3 foot);
