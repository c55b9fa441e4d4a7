// These loops run over every pixel of every frame. They work on two channels in each word, and
// have no branches, so that the compiler can do several words at once.
#include "causeway/render/backdrop_image.h"

enum { WHOLE = 256, EVEN_BYTES = 0x00ff00ff };

Cel cel_new(Arena *arena, int width, int height) {
    return (Cel){width, height, ARENA_NEW(arena, Ink, width * height), NULL};
}

static Ink mean_of_four(const Ink *above, const Ink *below) {
    Ink mean = 0;
    for (int shift = 0; shift <= 8; shift += 8) {
        Ink sum = (above[0] >> shift & EVEN_BYTES) + (above[1] >> shift & EVEN_BYTES) +
                  (below[0] >> shift & EVEN_BYTES) + (below[1] >> shift & EVEN_BYTES);
        mean |= (sum >> 2 & EVEN_BYTES) << shift;
    }
    return mean;
}

void cel_shrink(Cel *cel, Arena *arena) {
    while (cel->width > 1 && cel->height > 1) {
        Cel *half = ARENA_NEW(arena, Cel, 1);
        *half = cel_new(arena, cel->width / 2, cel->height / 2);
        for (int y = 0; y < half->height; y++) {
            const Ink *above = cel_row(cel, 2 * y);
            for (int x = 0; x < half->width; x++, above += 2) {
                cel_row(half, y)[x] = mean_of_four(above, above + cel->width);
            }
        }
        cel->smaller = half;
        cel = half;
    }
}

const Cel *cel_for_step(const Cel *cel, float step, int *halvings) {
    for (*halvings = 0; cel->smaller && step > 1.5f * (1 << *halvings); ++*halvings) {
        cel = cel->smaller;
    }
    return cel;
}

// `share` is out of WHOLE.
static inline Ink scaled(Ink ink, uint32_t share) {
    return ((ink & EVEN_BYTES) * share >> 8 & EVEN_BYTES) |
           ((ink >> 8 & EVEN_BYTES) * share & ~(Ink)EVEN_BYTES);
}

static inline Ink over(Ink ink, Ink under) {
    uint32_t cover = ink >> 24;
    return ink + scaled(under, WHOLE - cover - (cover != 0));
}

void inks_lay(Ink *restrict onto, const Ink *restrict inks, int count, Veil veil) {
    uint32_t own = (uint32_t)(veil.opacity * (1 - veil.haziness) * WHOLE);
    if (own == WHOLE) {
        for (int i = 0; i < count; i++) {
            onto[i] = over(inks[i], onto[i]);
        }
    } else if (veil.haziness == 0) {
        for (int i = 0; i < count; i++) {
            onto[i] = over(scaled(inks[i], own), onto[i]);
        }
    } else {
        Ink haze = scaled(ink_of(veil.haze, 1), (uint32_t)(veil.opacity * WHOLE) - own);
        for (int i = 0; i < count; i++) {
            onto[i] = over(scaled(inks[i], own) + scaled(haze, inks[i] >> 24), onto[i]);
        }
    }
}

// The upper four bits of two channels, or all ones for a channel that has overflowed.
static inline uint32_t levels_of(uint32_t pair) {
    return (pair - (pair >> 4 & 0x100010)) >> 4 & 0xf000f;
}

void cel_dither(const Cel *cel, Canvas *canvas) {
    uint32_t thresholds[4][CANVAS_WIDTH];
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            thresholds[y][x] = (uint32_t)(bayer(x, y) * 16) * 0x10001;
        }
    }
    Rect clip = canvas->clip;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        const Ink *row = cel_row(cel, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            uint32_t red_blue = levels_of((row[x] & EVEN_BYTES) + thresholds[y & 3][x]);
            uint32_t green = levels_of((row[x] >> 8 & 255) + thresholds[y & 3][x]);
            canvas->pixels[y][x] = (Pixel)(red_blue >> 8 | green << 4 | red_blue);
        }
    }
}
