// The 320x200 frame and the simple marks that can be made on it. Everything is clipped.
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

// In pixels. The middle of the top left pixel is (0.5, 0.5).
typedef struct Point {
    float x, y;
} Point;

typedef struct Canvas {
    Pixel pixels[CANVAS_HEIGHT][CANVAS_WIDTH];
    Pixel slack[CANVAS_SLACK]; // for vector code to run on into
    Rect clip;                 // must lie within CANVAS_RECT
} Canvas;

// Also resets the clip.
void canvas_clear(Canvas *canvas, Pixel color);

// The part of `rect` that can be drawn on.
Rect canvas_visible(const Canvas *canvas, Rect rect);

// The same for the box around a circle, whose radius is in pixel widths.
Rect canvas_circle_bounds(const Canvas *canvas, Point centre, float radius);

static inline void canvas_dot(Canvas *canvas, int x, int y, Pixel color) {
    if (rect_contains(canvas->clip, x, y)) {
        canvas->pixels[y][x] = color;
    }
}

void canvas_rect(Canvas *canvas, Rect rect, Pixel color);
void canvas_frame(Canvas *canvas, Rect rect, Pixel color);
void canvas_line(Canvas *canvas, Point from, Point to, Pixel color);

// Part of a circle, clockwise from the top, in radians.
void canvas_arc(Canvas *canvas, Point centre, float radius, float from, float to, Pixel color);

// `cover`, from 0 to 1, is the share of pixels that the dither lets through.
void canvas_disc(Canvas *canvas, Point centre, float radius, Pixel color, float cover);

// Adds light to what is there, most at the middle. The colour may be brighter than white.
void canvas_glow(Canvas *canvas, Point centre, float radius, Rgb color);

// Moves what is there toward `color`, by 0 to 1.
void canvas_tint(Canvas *canvas, Rect rect, Pixel color, float amount);

// Gives a pixel's new colour. It is also asked about pixels just to the right of the box.
typedef Pixel PixelShader(const void *subject, Pixel under, int x, int y);

// Shades a visible box. In a VECTORIZED function, a shader with no loops does a whole run at once.
static inline void canvas_shade(Canvas *canvas, Rect box, PixelShader *shade, const void *subject) {
    int past = box.x + box.width;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < past; x += CANVAS_RUN) {
            Pixel *run = (Pixel *)canvas + y * CANVAS_WIDTH + x;
#pragma omp simd
            for (int i = 0; i < CANVAS_RUN; i++) {
                Pixel shaded = shade(subject, run[i], x + i, y);
                run[i] = x + i < past ? shaded : run[i];
            }
        }
    }
}

// The point at an angle clockwise from the top, on a circle that looks round in the window.
Point point_on_circle(Point centre, float radius, float angle);
