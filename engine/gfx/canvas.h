// The 320x200 frame buffer and its 2D drawing functions. All of them respect the clip rectangle.
#pragma once

#include <stdbool.h>

#include "gfx/color.h"

enum { CANVAS_WIDTH = 320, CANVAS_HEIGHT = 200, CANVAS_RUN = 16, CANVAS_SLACK = 32 };
#define PIXEL_ASPECT 1.2f // the frame is shown 4:3

typedef struct Rect {
    int x, y, width, height;
} Rect;
#define CANVAS_RECT ((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_grown(Rect rect, int across, int down) {
    return (Rect){rect.x - across, rect.y - down, rect.width + 2 * across, rect.height + 2 * down};
}

// An empty rectangle overlaps nothing.
static inline bool rects_overlap(Rect a, Rect b) {
    return maxi(a.x, b.x) < mini(a.x + a.width, b.x + b.width) &&
           maxi(a.y, b.y) < mini(a.y + a.height, b.y + b.height);
}

// In pixels. The centre of the top left pixel is (0.5, 0.5).
typedef struct Point {
    float x, y;
} Point;

// The pixel that the point is in, and this many more to each side.
static inline Rect rect_around(Point centre, int across, int down) {
    return rect_grown((Rect){floor_int(centre.x), floor_int(centre.y), 1, 1}, across, down);
}

typedef struct Canvas {
    Pixel pixels[CANVAS_HEIGHT][CANVAS_WIDTH];
    Pixel slack[CANVAS_SLACK]; // vector code may read and rewrite past the last row
    Rect clip;                 // must lie within CANVAS_RECT
} Canvas;

// Also resets the clip.
void canvas_clear(Canvas *canvas, Pixel color);

// The part of `rect` that is inside the clip rectangle.
Rect canvas_visible(const Canvas *canvas, Rect rect);

// The same for the box around a circle, whose radius is in pixel widths.
Rect canvas_circle_bounds(const Canvas *canvas, Point centre, float radius);

static inline void canvas_dot(Canvas *canvas, int x, int y, Pixel color) {
    if (rect_contains(canvas->clip, x, y)) {
        canvas->pixels[y][x] = color;
    }
}

// Enlarges what has been drawn in a rectangle. Its top left corner stays where it is.
void canvas_enlarge(Canvas *canvas, Rect rect, int scale);

void canvas_rect(Canvas *canvas, Rect rect, Pixel color);
void canvas_frame(Canvas *canvas, Rect rect, Pixel color);
void canvas_line(Canvas *canvas, Point from, Point to, Pixel color);

// Draws the first half of every `period` pixels.
void canvas_dashed_line(Canvas *canvas, Point from, Point to, int period, Pixel color);

// Part of a circle, clockwise from the top, in radians.
void canvas_arc(Canvas *canvas, Point centre, float radius, float from, float to, Pixel color);

// A dithered disc. `cover`, from 0 to 1, is the fraction of its pixels that are drawn.
void canvas_disc(Canvas *canvas, Point centre, float radius, Pixel color, float cover);

// Adds light, which is brightest at the centre. The colour may be brighter than white.
void canvas_glow(Canvas *canvas, Point centre, float radius, Rgb color);

// Blends pixels toward `color`. `amount` is from 0 to 1.
void canvas_tint(Canvas *canvas, Rect rect, Pixel color, float amount);

// Returns a pixel's new colour. It is also called for some pixels to the right of the box, and
// those results are discarded.
typedef Pixel PixelShader(const void *params, Pixel under, int x, int y);

// The box must be inside the clip. If the caller is VECTORIZED and the shader has no loops, a whole
// run of pixels is shaded at once.
static inline void canvas_shade(Canvas *canvas, Rect box, PixelShader *shade, const void *params) {
    int end = box.x + box.width;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < end; x += CANVAS_RUN) {
            Pixel *run = (Pixel *)canvas + y * CANVAS_WIDTH + x;
#pragma omp simd
            for (int i = 0; i < CANVAS_RUN; i++) {
                Pixel shaded = shade(params, run[i], x + i, y);
                run[i] = x + i < end ? shaded : run[i];
            }
        }
    }
}

// The point at an angle clockwise from the top, on a circle that looks round in the window.
Point point_on_circle(Point centre, float radius, float angle);
