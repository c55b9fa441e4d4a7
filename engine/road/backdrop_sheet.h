// The pictures that a backdrop is built from. They keep sixteen times the canvas's precision, so
// that any number can be laid one on another and the result dithered once.
#pragma once

#include "base/arena.h"
#include "gfx/canvas.h"

// 0xCCRRGGBB: how much it covers, out of 255, and its colour times that, in sixteenths of a level.
typedef uint32_t Texel;

typedef struct Sheet {
    int width, height;
    Texel *texels;               // row by row from the top
    const struct Sheet *smaller; // half the size, once sheet_shrink has made it
} Sheet;

// What the air does to a picture. Both amounts are from 0 to 1.
typedef struct Veil {
    float opacity, haziness;
    Rgb haze;
} Veil;

Sheet sheet_new(Arena *arena, int width, int height);
void sheet_shrink(Sheet *sheet, Arena *arena);

// How many times to halve a sheet that is seen at `step` texels to a pixel, and that copy of it.
const Sheet *sheet_for_step(const Sheet *sheet, float step, int *halvings);

static inline Texel *sheet_row(const Sheet *sheet, int y) {
    return sheet->texels + (ptrdiff_t)y * sheet->width;
}

// `color` has been multiplied by `cover` already. Any that is brighter than that raises the cover.
static inline Texel texel_of(Rgb color, float cover) {
    int r = mini((int)(color.r * 16 + 0.5f), 240);
    int g = mini((int)(color.g * 16 + 0.5f), 240);
    int b = mini((int)(color.b * 16 + 0.5f), 240);
    int least = maxi(r, maxi(g, b)) * 255 / 240;
    return (Texel)maxi((int)(cover * 255 + 0.5f), least) << 24 | (Texel)(r << 16 | g << 8 | b);
}

static inline Rgb texel_color(Texel texel) {
    return rgb_scale((Rgb){texel >> 16 & 255, texel >> 8 & 255, texel & 255}, 1.0f / 16);
}

static inline float texel_cover(Texel texel) {
    return (float)(texel >> 24) * (1.0f / 255);
}

void texels_lay(Texel *restrict onto, const Texel *restrict texels, int count, Veil veil);

// Fills the canvas's clip from a sheet of the canvas's size.
void sheet_dither(const Sheet *sheet, Canvas *canvas);
