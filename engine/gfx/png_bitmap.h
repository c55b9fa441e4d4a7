// Reads and writes PNG files as 8-bit RGBA bitmaps of any size.
#pragma once

#include <stdint.h>

#include "base/files.h"
#include "base/overwrite_guard.h"

enum { BITMAP_MAX_SIDE = 8192, BITMAP_HALF_OPAQUE = 128 };
enum { BITMAP_LEVEL = 17 }; // 8-bit steps in one of the canvas's sixteen levels

typedef struct Rgba {
    uint8_t r, g, b, a; // not premultiplied
} Rgba;

typedef struct RgbaBitmap {
    int width, height;
    Rgba *pixels; // row by row from the top
} RgbaBitmap;

// These accept any kind of PNG, up to BITMAP_MAX_SIDE each way. The pixels are in the arena.
bool bitmap_decode(RgbaBitmap *bitmap, Arena *arena, const BinaryFile *file, Error *error);
bool bitmap_read_system(RgbaBitmap *bitmap, Arena *arena, const char *system_path, Error *error);

// Succeeds only for a PNG that this module could have written from the canvas's colours. Commands
// use it to tell their own output from a user's picture before overwriting a file.
bool bitmap_read_own(RgbaBitmap *bitmap, Arena *arena, const char *system_path, bool has_alpha);

// Whether each block of this size has one colour, as in a picture that has only been enlarged.
bool bitmap_is_made_of_blocks(const RgbaBitmap *bitmap, int width, int height);

// If a write fails, any existing file is left as it was.
bool bitmap_write(const RgbaBitmap *bitmap, const char *system_path, const OverwritableKind *kind,
                  Error *error);
bool bitmap_write_bytes(const void *bytes, int width, int height, bool has_alpha,
                        const char *system_path, const OverwritableKind *kind, Error *error);
