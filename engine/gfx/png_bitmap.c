#include "gfx/png_bitmap.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

static bool unreadable(const png_image *png, const char *name, Error *error) {
    return error_set(error, "%s: cannot be read as a PNG (%s)", name, png->message);
}

static bool finish_reading(RgbaBitmap *bitmap, Arena *arena, png_image *png, const char *name,
                           Error *error) {
    if (png->width > BITMAP_MAX_SIDE || png->height > BITMAP_MAX_SIDE) {
        png_image_free(png);
        return error_set(error, "%s: %ux%u is larger than the limit of %d pixels each way", name,
                         png->width, png->height, BITMAP_MAX_SIDE);
    }
    png->format = PNG_FORMAT_RGBA;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // libpng would otherwise assume linear
    *bitmap =
        (RgbaBitmap){png->width, png->height, ARENA_NEW(arena, Rgba, png->width * png->height)};
    return png_image_finish_read(png, NULL, bitmap->pixels, 0, NULL) ||
           unreadable(png, name, error);
}

bool bitmap_decode(RgbaBitmap *bitmap, Arena *arena, const BinaryFile *file, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file->bytes, file->size)) {
        return unreadable(&png, file->name, error);
    }
    return finish_reading(bitmap, arena, &png, file->name, error);
}

bool bitmap_read_system(RgbaBitmap *bitmap, Arena *arena, const char *system_path, Error *error) {
    FILE *stream = files_open_input(system_path, error);
    if (!stream) {
        return false;
    }
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool ok = png_image_begin_read_from_stdio(&png, stream)
                  ? finish_reading(bitmap, arena, &png, system_path, error)
                  : unreadable(&png, system_path, error);
    fclose(stream);
    return ok;
}

// Paint programs add chunks of their own, and choose other pixel formats.
static bool has_our_chunks(FILE *stream, bool has_alpha) {
    enum { HEADER_SIZE = 33, DEPTH = 24, COLOR_TYPE = 25, CRC_SIZE = 4 };
    png_byte bytes[HEADER_SIZE];
    bool ours = fread(bytes, 1, HEADER_SIZE, stream) == HEADER_SIZE && bytes[DEPTH] == 8 &&
                bytes[COLOR_TYPE] == (has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB);
    while (ours && fread(bytes, 1, 8, stream) == 8) {
        const png_byte *name = bytes + 4;
        ours = (memcmp(name, "IDAT", 4) == 0 || memcmp(name, "sRGB", 4) == 0 ||
                memcmp(name, "IEND", 4) == 0) &&
               fseek(stream, (long)png_get_uint_32(bytes) + CRC_SIZE, SEEK_CUR) == 0;
    }
    return ours;
}

bool bitmap_read_own(RgbaBitmap *bitmap, Arena *arena, const char *system_path, bool has_alpha) {
    Error ignored;
    FILE *stream = files_open_input(system_path, &ignored);
    bool ours = stream && has_our_chunks(stream, has_alpha);
    if (stream) {
        fclose(stream);
    }
    ours = ours && bitmap_read_system(bitmap, arena, system_path, &ignored);
    for (int i = 0; ours && i < bitmap->width * bitmap->height; i++) {
        Rgba pixel = bitmap->pixels[i];
        ours = pixel.r % BITMAP_LEVEL == 0 && pixel.g % BITMAP_LEVEL == 0 &&
               pixel.b % BITMAP_LEVEL == 0;
    }
    return ours;
}

bool bitmap_is_made_of_blocks(const RgbaBitmap *bitmap, int width, int height) {
    for (int y = 0; y < bitmap->height; y++) {
        const Rgba *row = bitmap->pixels + y * bitmap->width;
        const Rgba *top_row = row - y % height * bitmap->width;
        for (int x = 0; x < bitmap->width; x++) {
            if (memcmp(&row[x], &top_row[x - x % width], sizeof(Rgba)) != 0) {
                return false;
            }
        }
    }
    return true;
}

bool bitmap_write_bytes(const void *bytes, int width, int height, bool has_alpha,
                        const char *system_path, const OverwritableKind *kind, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = width,
                     .height = height,
                     .format = has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    Arena scratch = {0};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *file = arena_alloc(&scratch, size);
    bool ok = png_image_write_to_memory(&png, file, &size, 0, bytes, 0, NULL)
                  ? overwrite_guard_write(system_path, kind, (WriteSource){file, size, NULL}, error)
                  : error_set(error, "%s: %s", system_path, png.message);
    arena_free(&scratch);
    return ok;
}

bool bitmap_write(const RgbaBitmap *bitmap, const char *system_path, const OverwritableKind *kind,
                  Error *error) {
    return bitmap_write_bytes(bitmap->pixels, bitmap->width, bitmap->height, true, system_path,
                              kind, error);
}
