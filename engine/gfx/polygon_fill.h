// Flat polygon fill. A pixel is drawn if its middle is inside, and one exactly on an edge goes to
// the polygon on its right or below, so polygons that share an edge neither overlap nor crack.
#pragma once

#include "gfx/canvas.h"

// How far outside the canvas a corner may lie, in pixels.
#define FILL_GUARD_BAND 8000.0f

enum { FILL_MAX_CORNERS = 64, FILL_BATCH = 16 }; // rows are traced a batch at a time

// The first pixel inside and the first one past, for each row from `top` to before `bottom`.
typedef struct Spans {
    int16_t left[CANVAS_HEIGHT + FILL_BATCH], right[CANVAS_HEIGHT + FILL_BATCH];
    int top, bottom;
    int widest; // no span is wider
} Spans;

// The polygon must be convex, and may wind either way. False if it covers no pixel of `clip`.
bool fill_rasterize(Spans *spans, Rect clip, const Point *corners, int count);

// The least rectangle that holds them. They must cover a pixel.
Rect fill_bounds(const Spans *spans);

// Keeps only what is also in `mask`.
void fill_intersect(Spans *spans, const Spans *mask);

void fill_spans(Canvas *canvas, const Spans *spans, Pixel color);
void fill_polygon(Canvas *canvas, const Point *corners, int count, Pixel color);
