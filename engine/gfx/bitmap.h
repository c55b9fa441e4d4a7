// A picture as a PNG file holds it: any size, 256 levels a channel, and alpha.
#pragma once

#include <stdint.h>

#include "base/files.h"

enum { BITMAP_MOST_SIDE = 8192 };

typedef struct Rgba {
    uint8_t r, g, b, a; // not premultiplied
} Rgba;

typedef struct Bitmap {
    int width, height;
    Rgba *pixels; // row by row from the top
} Bitmap;

// Any kind of PNG will do, up to BITMAP_MOST_SIDE each way.
bool bitmap_decode(Bitmap *bitmap, Arena *arena, const BinaryFile *file, Error *error);
bool bitmap_read_system(Bitmap *bitmap, Arena *arena, const char *system_path, Error *error);

// If it fails, a file that was already there is left as it was.
bool bitmap_write(const Bitmap *bitmap, const char *system_path, Error *error);
