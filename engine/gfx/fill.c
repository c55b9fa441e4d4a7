#include "gfx/fill.h"

#include <assert.h>

// Edges are stepped in fixed point, with this many bits of fraction.
enum { FRACTION_BITS = 32 };
#define ONE 0x1p32

static int first_row_from(float y) {
    return (int)ceilf(y - 0.5f);
}

// Every edge is traced from its upper end, so both of its polygons find the same pixels.
static void trace_edge(Spans *spans, Point upper, Point lower) {
    int top = maxi(first_row_from(upper.y), spans->top);
    int bottom = mini(first_row_from(lower.y), spans->bottom);
    if (top >= bottom) {
        return;
    }
    double slope = ((double)lower.x - upper.x) / ((double)lower.y - upper.y);
    int64_t x = (int64_t)((upper.x + slope * (top + 0.5 - upper.y) + 0.5) * ONE) - 1;
    int64_t step = bottom - top > 1 ? (int64_t)(slope * ONE) : 0;
    for (int y = top; y < bottom; y++, x += step) {
        int column = (int)(x >> FRACTION_BITS);
        spans->left[y] = mini(spans->left[y], column);
        spans->right[y] = maxi(spans->right[y], column);
    }
}

bool fill_trace(Spans *spans, Rect clip, const Point *corners, int count) {
    float highest = FILL_REACH;
    float lowest = -FILL_REACH;
    for (int i = 0; i < count; i++) {
        assert(fabsf(corners[i].x) <= FILL_REACH && fabsf(corners[i].y) <= FILL_REACH);
        highest = minf(highest, corners[i].y);
        lowest = maxf(lowest, corners[i].y);
    }
    spans->top = maxi(first_row_from(highest), clip.y);
    spans->bottom = mini(first_row_from(lowest), clip.y + clip.height);
    for (int y = spans->top; y < spans->bottom; y++) {
        spans->left[y] = INT32_MAX;
        spans->right[y] = INT32_MIN;
    }
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        bool falling = corners[previous].y < corners[i].y;
        trace_edge(spans, corners[falling ? previous : i], corners[falling ? i : previous]);
    }
    bool covers = false;
    for (int y = spans->top; y < spans->bottom; y++) {
        spans->left[y] = maxi(spans->left[y], clip.x);
        spans->right[y] = mini(spans->right[y], clip.x + clip.width);
        covers |= spans->left[y] < spans->right[y];
    }
    return covers;
}

void fill_narrow(Spans *spans, const Spans *mask) {
    spans->top = maxi(spans->top, mask->top);
    spans->bottom = mini(spans->bottom, mask->bottom);
    for (int y = spans->top; y < spans->bottom; y++) {
        spans->left[y] = maxi(spans->left[y], mask->left[y]);
        spans->right[y] = mini(spans->right[y], mask->right[y]);
    }
}

void fill_spans(Canvas *canvas, const Spans *spans, Pixel color) {
    for (int y = spans->top; y < spans->bottom; y++) {
        for (int x = spans->left[y], end = spans->right[y]; x < end; x++) {
            canvas->pixels[y][x] = color;
        }
    }
}

void fill_polygon(Canvas *canvas, const Point *corners, int count, Pixel color) {
    Spans spans;
    if (fill_trace(&spans, canvas->clip, corners, count)) {
        fill_spans(canvas, &spans, color);
    }
}
