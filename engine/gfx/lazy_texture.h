// A procedural texture that is too slow to compute for every pixel of every frame. Each tile is
// painted the first time that it is read, so parts that are never drawn cost nothing.
#pragma once

#include "base/batch.h"
#include "gfx/canvas.h"

enum { TEXTURE_TILE = 8 }; // texels across and down
_Static_assert(BATCH == TEXTURE_TILE * TEXTURE_TILE, "a tile is painted as one batch");

// Emitted light, and the fraction of the background that shows through.
typedef struct UnpackedTexel {
    Rgb color;
    float transparency;
} UnpackedTexel;

// `positions` are texel centres.
typedef void TexturePainter(const void *subject, const Point positions[BATCH],
                            UnpackedTexel colors[BATCH]);

// From the top bit down: a "painted" flag, seven bits of transparency, and a byte each of red,
// green and blue, in sixteenths of a level.
typedef uint32_t Texel;
enum { TEXEL_TRANSPARENT = 127, TEXEL_STEPS = 16 };

typedef struct LazyTexture {
    Texel *texels; // must start zeroed
    int width;     // a multiple of TEXTURE_TILE, as is the height
    TexturePainter *paint;
    const void *subject;
} LazyTexture;

// Fetches `count` texels. Each index is row * width + column.
void lazy_texture_read(const LazyTexture *texture, const int *indices, int count, Texel *texels);

static inline float texel_transparency(Texel texel) {
    return (float)(int)(texel >> 24 & TEXEL_TRANSPARENT) * (1.0f / TEXEL_TRANSPARENT);
}

static inline Rgb texel_color(Texel texel) {
    Rgb steps = {(int)(texel >> 16 & 0xff), (int)(texel >> 8 & 0xff), (int)(texel & 0xff)};
    return rgb_scale(steps, 1.0f / TEXEL_STEPS);
}

// No channel exceeds 15 levels, so adding the dither never carries into the next channel.
static inline Pixel texel_dither(Texel texel, int x, int y) {
    Texel raised = texel + (Texel)bayer_rank(x, y) * 0x010101;
    return (Pixel)((raised >> 12 & 0xf00) | (raised >> 8 & 0xf0) | (raised >> 4 & 0xf));
}
