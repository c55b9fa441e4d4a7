// A picture as a PNG file holds it: any size, 256 levels a channel, and alpha.
#pragma once

#include <stdint.h>

#include "base/files.h"
#include "base/output_file.h"

enum { BITMAP_MAX_SIDE = 8192, BITMAP_HALF_OPAQUE = 128 };
enum { BITMAP_LEVEL = 17 }; // one of the canvas's sixteen

typedef struct Rgba {
    uint8_t r, g, b, a; // not premultiplied
} Rgba;

typedef struct Bitmap {
    int width, height;
    Rgba *pixels; // row by row from the top
} Bitmap;

// Any kind of PNG will do, up to BITMAP_MAX_SIDE each way.
bool bitmap_decode(Bitmap *bitmap, Arena *arena, const BinaryFile *file, Error *error);
bool bitmap_read_system(Bitmap *bitmap, Arena *arena, const char *system_path, Error *error);

// Succeeds only for a PNG that is laid out as the functions below write it, and has all its colours
// on the canvas's sixteen levels.
bool bitmap_read_own(Bitmap *bitmap, Arena *arena, const char *system_path, bool has_alpha);

// If either fails, a file that was already there is left as it was.
bool bitmap_write(const Bitmap *bitmap, const char *system_path, const OutputKind *kind,
                  Error *error);
bool bitmap_write_bytes(const void *bytes, int width, int height, bool has_alpha,
                        const char *system_path, const OutputKind *kind, Error *error);
