// What fill.c and fill_avx2.c have in common.
#pragma once

#include "base/simd.h"
#include "gfx/fill.h"

// Every edge is measured from its upper end, so both of its polygons find the same pixels.
typedef struct Edge {
    float top, bottom;
    float x, slope;
} Edge;

// Truncating a distance back from here rounds up, to the first pixel whose middle is not passed.
enum { CEILING_ORIGIN = 512 };

static inline int first_row_from(float y) {
    return CEILING_ORIGIN - (int)(CEILING_ORIGIN + 0.5 - y);
}

// Also sets the top and bottom of the spans.
static inline void find_edges(Edge *edges, Spans *spans, Rect clip, const Point *corners,
                              int count) {
    float floor = (float)(clip.y + clip.height);
    float highest = floor;
    float lowest = (float)clip.y;
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        Point a = corners[previous];
        Point b = corners[i];
        int upper = i ^ ((i ^ previous) & -(a.y < b.y)); // a branch here would be a coin toss
        edges[i] = (Edge){minf(a.y, b.y), minf(maxf(a.y, b.y), floor), corners[upper].x,
                          (b.x - a.x) / (b.y - a.y)};
        highest = minf(edges[i].top, highest);
        lowest = maxf(edges[i].bottom, lowest);
    }
    spans->top = first_row_from(maxf(highest, (float)clip.y));
    spans->bottom = first_row_from(lowest);
}

void fill_trace_avx2(Spans *spans, Rect clip, const Point *corners, int count);
void fill_spans_avx2(Canvas *canvas, const Spans *spans, Pixel color);
