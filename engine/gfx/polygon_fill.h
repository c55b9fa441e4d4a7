// Rasterizes flat convex polygons. A pixel is drawn if its centre is inside. A centre exactly on an
// edge belongs to the polygon on its right or below, so neighbours neither overlap nor crack.
#pragma once

#include "gfx/canvas.h"

// How far outside the canvas a corner may lie, in pixels.
#define FILL_GUARD_BAND 8000.0f

enum { FILL_MAX_CORNERS = 64, FILL_BATCH = 16 }; // FILL_BATCH rows are rasterized at once

// For each row in [top, bottom), the pixels in [left, right).
typedef struct RowSpans {
    int16_t left[CANVAS_HEIGHT + FILL_BATCH], right[CANVAS_HEIGHT + FILL_BATCH];
    int top, bottom;
    int widest; // the width of the widest span, or more
} RowSpans;

// The polygon must be convex, and may wind either way. Returns false if it covers no pixel of
// `clip`.
bool fill_rasterize(RowSpans *spans, Rect clip, const Point *corners, int count);

// The bounding rectangle of the spans, which must cover at least one pixel.
Rect fill_bounds(const RowSpans *spans);

// Keeps only what is also in `mask`.
void fill_intersect(RowSpans *spans, const RowSpans *mask);

void fill_spans(Canvas *canvas, const RowSpans *spans, Pixel color);
void fill_polygon(Canvas *canvas, const Point *corners, int count, Pixel color);

// The versions that fill_rasterize and fill_spans choose from. See base/simd_dispatch.h.
typedef void FillRasterizer(RowSpans *spans, Rect clip, const Point *corners, int count);
typedef void FillPainter(Canvas *canvas, const RowSpans *spans, Pixel color);
FillRasterizer fill_rasterize_plain, fill_rasterize_avx2, fill_rasterize_avx512;
FillPainter fill_spans_plain, fill_spans_avx2, fill_spans_avx512;
