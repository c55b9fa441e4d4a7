// An image in the canvas's pixel format, with one-bit transparency.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "gfx/canvas.h"

enum { IMAGE_TRANSPARENT = 0xf000 };

typedef struct CanvasImage {
    const char *name; // the source file, for error messages
    int width, height;
    Pixel *pixels; // row by row from the top
} CanvasImage;

// Reads a PNG from the game's data or a mod. Colours are rounded to sixteen levels a channel.
// Pixels that are less than half opaque become transparent.
bool image_read(CanvasImage *image, Arena *arena, const char *path, Error *error);

// Everything outside the image is transparent.
static inline Pixel image_at(const CanvasImage *image, int x, int y) {
    bool inside = x >= 0 && x < image->width && y >= 0 && y < image->height;
    return inside ? image->pixels[y * image->width + x] : IMAGE_TRANSPARENT;
}

// x and y are the top left corner.
void image_draw(Canvas *canvas, const CanvasImage *image, int x, int y);
