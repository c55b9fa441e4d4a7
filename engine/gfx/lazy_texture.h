// A picture that is too slow to work out at every pixel of every frame. Each patch is painted the
// first time that it is seen, so what is never drawn costs nothing.
#pragma once

#include "base/batch.h"
#include "gfx/canvas.h"

enum { MURAL_PATCH = 8 }; // texels across and down
_Static_assert(BATCH == MURAL_PATCH * MURAL_PATCH, "a patch is painted as one batch");

// Light of its own, and the share of what is behind it that still shows.
typedef struct Tint {
    Rgb color;
    float clearness;
} Tint;

// `places` are the middles of texels.
typedef void MuralPainter(const void *subject, const Point places[BATCH], Tint tints[BATCH]);

// From the top: a bit that is set once it is painted, seven of clearness, and a byte each of red,
// green and blue, in sixteenths of a level.
typedef uint32_t Texel;
enum { TEXEL_CLEAR = 127, TEXEL_STEPS = 16 };

typedef struct Mural {
    Texel *texels; // zeroes at first
    int width;     // a whole number of patches, as is its height
    MuralPainter *paint;
    const void *subject;
} Mural;

// Fetches `count` texels, each by its row times the width plus its column.
void mural_read(const Mural *mural, const int *indices, int count, Texel *texels);

static inline float texel_clearness(Texel texel) {
    return (float)(int)(texel >> 24 & TEXEL_CLEAR) * (1.0f / TEXEL_CLEAR);
}

static inline Rgb texel_color(Texel texel) {
    Rgb steps = {(int)(texel >> 16 & 0xff), (int)(texel >> 8 & 0xff), (int)(texel & 0xff)};
    return rgb_scale(steps, 1.0f / TEXEL_STEPS);
}

// No channel is over 15 levels, so none carries into the next.
static inline Pixel texel_dither(Texel texel, int x, int y) {
    Texel raised = texel + (Texel)bayer_rank(x, y) * 0x010101;
    return (Pixel)((raised >> 12 & 0xf00) | (raised >> 8 & 0xf0) | (raised >> 4 & 0xf));
}
