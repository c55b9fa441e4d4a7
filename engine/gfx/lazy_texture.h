// A picture that is too slow to work out at every pixel of every frame. Each patch is painted the
// first time that it is seen, so what is never drawn costs nothing.
#pragma once

#include "base/batch.h"
#include "gfx/canvas.h"

enum { TEXTURE_TILE = 8 }; // texels across and down
_Static_assert(BATCH == TEXTURE_TILE * TEXTURE_TILE, "a patch is painted as one batch");

// Light of its own, and the share of what is behind it that still shows.
typedef struct TexelColor {
    Rgb color;
    float transparency;
} TexelColor;

// `places` are the middles of texels.
typedef void TexturePainter(const void *subject, const Point places[BATCH],
                            TexelColor colors[BATCH]);

// From the top: a bit that is set once it is painted, seven of clearness, and a byte each of red,
// green and blue, in sixteenths of a level.
typedef uint32_t Texel;
enum { TEXEL_TRANSPARENT = 127, TEXEL_STEPS = 16 };

typedef struct LazyTexture {
    Texel *texels; // zeroes at first
    int width;     // a whole number of patches, as is its height
    TexturePainter *paint;
    const void *subject;
} LazyTexture;

// Fetches `count` texels, each by its row times the width plus its column.
void lazy_texture_read(const LazyTexture *texture, const int *indices, int count, Texel *texels);

static inline float texel_transparency(Texel texel) {
    return (float)(int)(texel >> 24 & TEXEL_TRANSPARENT) * (1.0f / TEXEL_TRANSPARENT);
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
