#include "small_plate.h"

#include <limits.h>
#include <png.h>

#include "authoring/chroma_key.h"
#include "gfx/canvas.h"

enum { PALETTE_SIZE = 64, MAX_COLORS = 4096, PIXEL_COUNT = CANVAS_WIDTH * CANVAS_HEIGHT };
enum { GLASS, BLACK }; // the entries that are never merged away

typedef struct Palette {
    Rgba colors[MAX_COLORS + 1];
    long uses[MAX_COLORS + 1];
    int count;
} Palette;

static long difference(Rgba a, Rgba b) {
    long r = a.r - b.r, g = a.g - b.g, blue = a.b - b.b;
    return 2 * r * r + 3 * g * g + blue * blue;
}

static int nearest(const Palette *palette, Rgba color, int except) {
    int best = BLACK;
    for (int i = BLACK; i < palette->count; i++) {
        if (i != except &&
            difference(palette->colors[i], color) < difference(palette->colors[best], color)) {
            best = i;
        }
    }
    return best;
}

// Drops the colour that will be missed least.
static void merge_one(Palette *palette) {
    long least = LONG_MAX;
    int from = BLACK, to = BLACK;
    for (int i = BLACK + 1; i < palette->count; i++) {
        int other = nearest(palette, palette->colors[i], i);
        long cost = palette->uses[i] * difference(palette->colors[i], palette->colors[other]);
        if (cost < least) {
            least = cost;
            from = i;
            to = other;
        }
    }
    palette->uses[to] += palette->uses[from];
    palette->count--;
    palette->colors[from] = palette->colors[palette->count];
    palette->uses[from] = palette->uses[palette->count];
}

static void choose_palette(Palette *palette, const Rgba *pixels) {
    palette->colors[BLACK].a = 255;
    palette->count = BLACK + 1;
    for (const Rgba *pixel = pixels; pixel < pixels + PIXEL_COUNT; pixel++) {
        int index = pixel->a ? nearest(palette, *pixel, GLASS) : GLASS;
        if (pixel->a && difference(palette->colors[index], *pixel) > 0) {
            index = palette->count++;
            palette->colors[index] = *pixel;
        }
        palette->uses[index]++;
    }
    while (palette->count > PALETTE_SIZE) {
        merge_one(palette);
    }
}

bool small_plate_write(const RgbaBitmap *source, Arena *arena, const char *path,
                       const OverwritableKind *kind, Error *error) {
    KeyedPlate keyed;
    if (!chroma_key_plate(&keyed, arena, source, path, error)) {
        return false;
    }
    if (keyed.orphans > 0) {
        return error_set(error, "%s: the painting has %d orphan pixels", path, keyed.orphans);
    }
    Palette *palette = ARENA_NEW(arena, Palette, 1);
    choose_palette(palette, keyed.plate.pixels);
    uint8_t *indices = ARENA_NEW(arena, uint8_t, PIXEL_COUNT);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        Rgba pixel = keyed.plate.pixels[i];
        indices[i] = (uint8_t)(pixel.a ? nearest(palette, pixel, GLASS) : GLASS);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = CANVAS_WIDTH,
                     .height = CANVAS_HEIGHT,
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .colormap_entries = (png_uint_32)palette->count};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *file = arena_alloc(arena, size);
    return png_image_write_to_memory(&png, file, &size, 0, indices, 0, palette->colors)
               ? overwrite_guard_write(path, kind, (WriteSource){file, size, NULL}, error)
               : error_set(error, "%s: %s", path, png.message);
}
