// These loops run over every pixel of every frame. They work on two channels in each word, and
// have no branches, so that the compiler can do several words at once.
#include "road/backdrop_sheet.h"

enum { WHOLE = 256, EVEN_BYTES = 0x00ff00ff };

Sheet sheet_new(Arena *arena, int width, int height) {
    return (Sheet){width, height, ARENA_NEW(arena, Texel, width * height), NULL};
}

static Texel mean_of_four(const Texel *above, const Texel *below) {
    Texel mean = 0;
    for (int shift = 0; shift <= 8; shift += 8) {
        Texel sum = (above[0] >> shift & EVEN_BYTES) + (above[1] >> shift & EVEN_BYTES) +
                    (below[0] >> shift & EVEN_BYTES) + (below[1] >> shift & EVEN_BYTES);
        mean |= (sum >> 2 & EVEN_BYTES) << shift;
    }
    return mean;
}

void sheet_shrink(Sheet *sheet, Arena *arena) {
    while (sheet->width > 1 && sheet->height > 1) {
        Sheet *half = ARENA_NEW(arena, Sheet, 1);
        *half = sheet_new(arena, sheet->width / 2, sheet->height / 2);
        for (int y = 0; y < half->height; y++) {
            const Texel *above = sheet_row(sheet, 2 * y);
            for (int x = 0; x < half->width; x++, above += 2) {
                sheet_row(half, y)[x] = mean_of_four(above, above + sheet->width);
            }
        }
        sheet->smaller = half;
        sheet = half;
    }
}

const Sheet *sheet_for_step(const Sheet *sheet, float step, int *halvings) {
    for (*halvings = 0; sheet->smaller && step > 1.5f * (1 << *halvings); ++*halvings) {
        sheet = sheet->smaller;
    }
    return sheet;
}

// `share` is out of WHOLE.
static inline Texel scaled(Texel texel, uint32_t share) {
    return ((texel & EVEN_BYTES) * share >> 8 & EVEN_BYTES) |
           ((texel >> 8 & EVEN_BYTES) * share & ~(Texel)EVEN_BYTES);
}

static inline Texel over(Texel texel, Texel under) {
    uint32_t cover = texel >> 24;
    return texel + scaled(under, WHOLE - cover - (cover != 0));
}

void texels_lay(Texel *restrict onto, const Texel *restrict texels, int count, Veil veil) {
    uint32_t own = (uint32_t)(veil.opacity * (1 - veil.haziness) * WHOLE);
    if (own == WHOLE) {
        for (int i = 0; i < count; i++) {
            onto[i] = over(texels[i], onto[i]);
        }
    } else if (veil.haziness == 0) {
        for (int i = 0; i < count; i++) {
            onto[i] = over(scaled(texels[i], own), onto[i]);
        }
    } else {
        Texel haze = scaled(texel_of(veil.haze, 1), (uint32_t)(veil.opacity * WHOLE) - own);
        for (int i = 0; i < count; i++) {
            onto[i] = over(scaled(texels[i], own) + scaled(haze, texels[i] >> 24), onto[i]);
        }
    }
}

// The upper four bits of two channels, or all ones for a channel that has overflowed.
static inline uint32_t levels_of(uint32_t pair) {
    return (pair - (pair >> 4 & 0x100010)) >> 4 & 0xf000f;
}

void sheet_dither(const Sheet *sheet, Canvas *canvas) {
    uint32_t thresholds[4][CANVAS_WIDTH];
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            thresholds[y][x] = (uint32_t)(bayer(x, y) * 16) * 0x10001;
        }
    }
    Rect clip = canvas->clip;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        const Texel *row = sheet_row(sheet, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            uint32_t red_blue = levels_of((row[x] & EVEN_BYTES) + thresholds[y & 3][x]);
            uint32_t green = levels_of((row[x] >> 8 & 255) + thresholds[y & 3][x]);
            canvas->pixels[y][x] = (Pixel)(red_blue >> 8 | green << 4 | red_blue);
        }
    }
}
