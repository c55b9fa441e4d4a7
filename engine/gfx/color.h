// Colours. A Pixel is 0x0RGB, with sixteen levels a channel. Lighting is computed in Rgb, which has
// the same scale but is not rounded, and becomes a Pixel by rounding or ordered dithering.
#pragma once

#include <stdint.h>

#include "base/maths.h"

typedef uint16_t Pixel;

enum {
    EGA_BLACK = 0x000,
    EGA_BLUE = 0x00a,
    EGA_GREEN = 0x0a0,
    EGA_CYAN = 0x0aa,
    EGA_RED = 0xa00,
    EGA_GREY = 0xaaa,
    EGA_DARK_GREY = 0x555,
    EGA_LIGHT_BLUE = 0x55f,
    EGA_LIGHT_GREEN = 0x5f5,
    EGA_LIGHT_CYAN = 0x5ff,
    EGA_LIGHT_RED = 0xf55,
    EGA_LIGHT_MAGENTA = 0xf5f,
    EGA_YELLOW = 0xff5,
    EGA_WHITE = 0xfff,
};

typedef struct Rgb {
    float r, g, b; // 0 to 15
} Rgb;

static inline Rgb rgb_of(int pixel) {
    return (Rgb){pixel >> 8 & 15, pixel >> 4 & 15, pixel & 15};
}

static inline Rgb rgb_scale(Rgb color, float factor) {
    return (Rgb){color.r * factor, color.g * factor, color.b * factor};
}

// color + more * amount
static inline Rgb rgb_add(Rgb color, Rgb more, float amount) {
    return (Rgb){color.r + more.r * amount, color.g + more.g * amount, color.b + more.b * amount};
}

static inline Rgb rgb_lerp(Rgb from, Rgb to, float t) {
    return rgb_add(rgb_scale(from, 1 - t), to, t);
}

// The colour of a surface under a light.
static inline Rgb rgb_lit(Rgb surface, Rgb light) {
    return (Rgb){surface.r * light.r / 15, surface.g * light.g / 15, surface.b * light.b / 15};
}

enum { GRADIENT_MAX_STOPS = 16 };

typedef struct Gradient {
    Rgb stops[GRADIENT_MAX_STOPS];
    int count;
} Gradient;

// The colour at `t`, from 0 to 1, along evenly spaced stops.
static inline Rgb rgb_gradient(const Rgb *stops, int count, float t) {
    float position = clampf(t, 0, 1) * (count - 1);
    int index = (int)position;
    return rgb_lerp(stops[index], stops[mini(index + 1, count - 1)], position - index);
}

// A pixel's place in the 4x4 Bayer order, from 0 to 15.
static inline int bayer_rank(int x, int y) {
    return ((x ^ y) & 1) << 3 | (y & 1) << 2 | ((x ^ y) & 2) | (y & 2) >> 1;
}

// A pixel's dither threshold, between 0 and 1.
static inline float bayer(int x, int y) {
    return (bayer_rank(x, y) + 0.5f) / 16;
}

static inline Pixel rgb_quantise(Rgb color, float threshold) {
    return (Pixel)(clampi((int)(color.r + threshold), 0, 15) << 8 |
                   clampi((int)(color.g + threshold), 0, 15) << 4 |
                   clampi((int)(color.b + threshold), 0, 15));
}

static inline Pixel rgb_round(Rgb color) {
    return rgb_quantise(color, 0.5f);
}

static inline Pixel rgb_dither(Rgb color, int x, int y) {
    return rgb_quantise(color, bayer(x, y));
}
