// The RGBA images of a backdrop's layers. They have 16 times the canvas's colour precision, so that
// many layers can be blended and the result dithered once.
#pragma once

#include "base/arena.h"
#include "gfx/canvas.h"

// 0xAARRGGBB with premultiplied alpha. Alpha runs to 255, and each colour channel to 240.
typedef uint32_t LayerPixel;

typedef struct LayerImage {
    int width, height;
    LayerPixel *pixels;                   // row by row from the top
    const struct LayerImage *next_mipmap; // half the size, or NULL
} LayerImage;

// How a layer's pixels are blended: how opaque, and how far tinted to `haze`. Both are from 0 to 1.
typedef struct LayerOpacityAndHaze {
    float opacity, haziness;
    Rgb haze;
} LayerOpacityAndHaze;

LayerImage layer_image_new(Arena *arena, int width, int height);
void layer_image_make_mipmaps(LayerImage *image, Arena *arena);

// The mipmap to use when one screen pixel spans `step` image pixels.
const LayerImage *layer_image_mipmap(const LayerImage *image, float step, int *mip_level);

static inline LayerPixel *layer_image_row(const LayerImage *image, int y) {
    return image->pixels + (ptrdiff_t)y * image->width;
}

// `color` must be premultiplied. Alpha is raised, if need be, to match the brightest channel.
static inline LayerPixel layer_pixel(Rgb color, float alpha) {
    int r = mini((int)(color.r * 16 + 0.5f), 240);
    int g = mini((int)(color.g * 16 + 0.5f), 240);
    int b = mini((int)(color.b * 16 + 0.5f), 240);
    int min_alpha = maxi(r, maxi(g, b)) * 255 / 240;
    return (LayerPixel)maxi((int)(alpha * 255 + 0.5f), min_alpha) << 24 |
           (LayerPixel)(r << 16 | g << 8 | b);
}

static inline Rgb layer_pixel_color(LayerPixel pixel) {
    return rgb_scale((Rgb){pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}, 1.0f / 16);
}

static inline float layer_pixel_alpha(LayerPixel pixel) {
    return (float)(pixel >> 24) * (1.0f / 255);
}

void layer_pixels_blend(LayerPixel *restrict target, const LayerPixel *restrict pixels, int count,
                        LayerOpacityAndHaze fade);

// Fills the canvas's clip rectangle. `image` must be the canvas's size.
void layer_image_dither(const LayerImage *image, Canvas *canvas);
