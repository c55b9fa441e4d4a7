// Cels, the pictures that a backdrop is built from. They keep sixteen times the canvas's precision,
// so that any number can be laid one on another and the result dithered once.
#pragma once

#include "base/arena.h"
#include "gfx/canvas.h"

// 0xCCRRGGBB: how much it covers, out of 255, and its colour times that, in sixteenths of a level.
typedef uint32_t Ink;

typedef struct Cel {
    int width, height;
    Ink *inks;                 // row by row from the top
    const struct Cel *smaller; // half the size, once cel_shrink has made it
} Cel;

// What the air does to a picture. Both amounts are from 0 to 1.
typedef struct Veil {
    float opacity, haziness;
    Rgb haze;
} Veil;

Cel cel_new(Arena *arena, int width, int height);
void cel_shrink(Cel *cel, Arena *arena);

// How many times to halve a cel that is seen at `step` of its pixels to one, and that copy of it.
const Cel *cel_for_step(const Cel *cel, float step, int *halvings);

static inline Ink *cel_row(const Cel *cel, int y) {
    return cel->inks + (ptrdiff_t)y * cel->width;
}

// `color` has been multiplied by `cover` already. Any that is brighter than that raises the cover.
static inline Ink ink_of(Rgb color, float cover) {
    int r = mini((int)(color.r * 16 + 0.5f), 240);
    int g = mini((int)(color.g * 16 + 0.5f), 240);
    int b = mini((int)(color.b * 16 + 0.5f), 240);
    int least = maxi(r, maxi(g, b)) * 255 / 240;
    return (Ink)maxi((int)(cover * 255 + 0.5f), least) << 24 | (Ink)(r << 16 | g << 8 | b);
}

static inline Rgb ink_color(Ink ink) {
    return rgb_scale((Rgb){ink >> 16 & 255, ink >> 8 & 255, ink & 255}, 1.0f / 16);
}

static inline float ink_cover(Ink ink) {
    return (float)(ink >> 24) * (1.0f / 255);
}

void inks_lay(Ink *restrict onto, const Ink *restrict inks, int count, Veil veil);

// Fills the canvas's clip from a cel of the canvas's size.
void cel_dither(const Cel *cel, Canvas *canvas);
