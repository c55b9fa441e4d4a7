#include "gfx/canvas_image.h"

#include "base/simd_dispatch.h"
#include "gfx/png_bitmap.h"

static Pixel pixel_of(Rgba color) {
    return color.a < BITMAP_HALF_OPAQUE
               ? IMAGE_TRANSPARENT
               : rgb_round(rgb_scale((Rgb){color.r, color.g, color.b}, 1.0f / BITMAP_LEVEL));
}

bool image_read(CanvasImage *image, Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    BinaryFile file;
    RgbaBitmap bitmap;
    bool ok = files_read_binary(&scratch, path, &file, error) &&
              bitmap_decode(&bitmap, &scratch, &file, error);
    if (ok) {
        int count = bitmap.width * bitmap.height;
        *image = (CanvasImage){arena_format(arena, "%s", file.name), bitmap.width, bitmap.height,
                               ARENA_NEW(arena, Pixel, count)};
        for (int i = 0; i < count; i++) {
            image->pixels[i] = pixel_of(bitmap.pixels[i]);
        }
    }
    arena_free(&scratch);
    return ok;
}

VECTORIZED void image_draw(Canvas *canvas, const CanvasImage *image, int x, int y) {
    Rect seen = canvas_visible(canvas, (Rect){x, y, image->width, image->height});
    for (int row = seen.y; row < seen.y + seen.height && seen.width > 0; row++) {
        Pixel *under = &canvas->pixels[row][seen.x];
        const Pixel *over = &image->pixels[(row - y) * image->width + seen.x - x];
        for (int i = 0; i < seen.width; i++) {
            under[i] = over[i] == IMAGE_TRANSPARENT ? under[i] : over[i];
        }
    }
}
