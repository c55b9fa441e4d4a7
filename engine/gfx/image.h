// A picture in the canvas's own pixels, with holes in it, to be laid on a canvas.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "gfx/canvas.h"

enum { IMAGE_TRANSPARENT = 0xf000 };

typedef struct Image {
    const char *name; // the file that it came from, for error messages
    int width, height;
    Pixel *pixels; // row by row from the top
} Image;

// Reads a PNG from the game's data or a mod. Colours round to the nearest of the sixteen levels,
// and whatever is less than half opaque is clear.
bool image_read(Image *image, Arena *arena, const char *path, Error *error);

// Everything outside the image is clear.
static inline Pixel image_at(const Image *image, int x, int y) {
    bool inside = x >= 0 && x < image->width && y >= 0 && y < image->height;
    return inside ? image->pixels[y * image->width + x] : IMAGE_TRANSPARENT;
}

// With its top left corner at x, y.
void image_draw(Canvas *canvas, const Image *image, int x, int y);
