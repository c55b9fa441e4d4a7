// These loops run over every pixel of every frame. They process two channels per word and have no
// branches, so that the compiler can vectorize them.
#include "causeway/render/backdrop_image.h"

enum { ONE = 256, EVEN_BYTES = 0x00ff00ff };

LayerImage layer_image_new(Arena *arena, int width, int height) {
    return (LayerImage){width, height, ARENA_NEW(arena, LayerPixel, width * height), NULL};
}

static LayerPixel mean_of_four(const LayerPixel *above, const LayerPixel *below) {
    LayerPixel mean = 0;
    for (int shift = 0; shift <= 8; shift += 8) {
        LayerPixel sum = (above[0] >> shift & EVEN_BYTES) + (above[1] >> shift & EVEN_BYTES) +
                         (below[0] >> shift & EVEN_BYTES) + (below[1] >> shift & EVEN_BYTES);
        mean |= (sum >> 2 & EVEN_BYTES) << shift;
    }
    return mean;
}

void layer_image_make_mipmaps(LayerImage *image, Arena *arena) {
    while (image->width > 1 && image->height > 1) {
        LayerImage *half = ARENA_NEW(arena, LayerImage, 1);
        *half = layer_image_new(arena, image->width / 2, image->height / 2);
        for (int y = 0; y < half->height; y++) {
            const LayerPixel *above = layer_image_row(image, 2 * y);
            for (int x = 0; x < half->width; x++, above += 2) {
                layer_image_row(half, y)[x] = mean_of_four(above, above + image->width);
            }
        }
        image->next_mipmap = half;
        image = half;
    }
}

const LayerImage *layer_image_mipmap(const LayerImage *image, float step, int *mip_level) {
    for (*mip_level = 0; image->next_mipmap && step > 1.5f * (1 << *mip_level); ++*mip_level) {
        image = image->next_mipmap;
    }
    return image;
}

// `factor` is out of ONE.
static inline LayerPixel scaled(LayerPixel pixel, uint32_t factor) {
    return ((pixel & EVEN_BYTES) * factor >> 8 & EVEN_BYTES) |
           ((pixel >> 8 & EVEN_BYTES) * factor & ~(LayerPixel)EVEN_BYTES);
}

static inline LayerPixel over(LayerPixel pixel, LayerPixel under) {
    uint32_t alpha = pixel >> 24;
    return pixel + scaled(under, ONE - alpha - (alpha != 0));
}

void layer_pixels_blend(LayerPixel *restrict target, const LayerPixel *restrict pixels, int count,
                        LayerOpacityAndHaze fade) {
    uint32_t weight = (uint32_t)(fade.opacity * (1 - fade.haziness) * ONE);
    if (weight == ONE) {
        for (int i = 0; i < count; i++) {
            target[i] = over(pixels[i], target[i]);
        }
    } else if (fade.haziness == 0) {
        for (int i = 0; i < count; i++) {
            target[i] = over(scaled(pixels[i], weight), target[i]);
        }
    } else {
        LayerPixel haze =
            scaled(layer_pixel(fade.haze, 1), (uint32_t)(fade.opacity * ONE) - weight);
        for (int i = 0; i < count; i++) {
            target[i] = over(scaled(pixels[i], weight) + scaled(haze, pixels[i] >> 24), target[i]);
        }
    }
}

// The upper four bits of two channels, saturating on overflow.
static inline uint32_t quantize(uint32_t pair) {
    return (pair - (pair >> 4 & 0x100010)) >> 4 & 0xf000f;
}

void layer_image_dither(const LayerImage *image, Canvas *canvas) {
    uint32_t thresholds[4][CANVAS_WIDTH];
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            thresholds[y][x] = (uint32_t)(bayer(x, y) * 16) * 0x10001;
        }
    }
    Rect clip = canvas->clip;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        const LayerPixel *row = layer_image_row(image, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            uint32_t red_blue = quantize((row[x] & EVEN_BYTES) + thresholds[y & 3][x]);
            uint32_t green = quantize((row[x] >> 8 & 255) + thresholds[y & 3][x]);
            canvas->pixels[y][x] = (Pixel)(red_blue >> 8 | green << 4 | red_blue);
        }
    }
}
