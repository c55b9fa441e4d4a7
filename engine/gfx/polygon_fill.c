#include "gfx/polygon_fill.h"

#include <assert.h>

#include "gfx/polygon_fill_internal.h"

static int column_at(float x) {
    return CEILING_ORIGIN - (int)(CEILING_ORIGIN + 0.5f - x);
}

void fill_rasterize_plain(Spans *spans, Rect clip, const Point *corners, int count) {
    Edge edges[FILL_MAX_CORNERS];
    find_edges(edges, spans, clip, corners, count);
    int end = clip.x + clip.width;
    spans->widest = 0;
    for (int row = spans->top; row < spans->bottom; row++) {
        float y = (float)row + 0.5f;
        float min_x = (float)end;
        float max_x = (float)clip.x;
        for (const Edge *edge = edges; edge < edges + count; edge++) {
            if (y >= edge->top && y < edge->bottom) {
                float x = edge->x + (y - edge->top) * edge->slope;
                min_x = minf(x, min_x);
                max_x = maxf(x, max_x);
            }
        }
        int left = maxi(column_at(min_x), clip.x);
        int right = maxi(mini(column_at(max_x), end), left);
        spans->left[row] = (int16_t)left;
        spans->right[row] = (int16_t)right;
        spans->widest = maxi(spans->widest, right - left);
    }
}

void fill_spans_plain(Canvas *canvas, const Spans *spans, Pixel color) {
    for (int y = spans->top; y < spans->bottom; y++) {
        for (int x = spans->left[y], end = spans->right[y]; x < end; x++) {
            canvas->pixels[y][x] = color;
        }
    }
}

bool fill_rasterize(Spans *spans, Rect clip, const Point *corners, int count) {
    assert(count <= FILL_MAX_CORNERS);
    SIMD_SELECT_AVX512(fill_rasterize)(spans, clip, corners, count);
    return spans->widest > 0;
}

Rect fill_bounds(const Spans *spans) {
    int left = CANVAS_WIDTH;
    int right = 0;
    for (int y = spans->top; y < spans->bottom; y++) {
        left = mini(left, spans->left[y]);
        right = maxi(right, spans->right[y]);
    }
    return (Rect){left, spans->top, right - left, spans->bottom - spans->top};
}

void fill_intersect(Spans *spans, const Spans *mask) {
    spans->top = maxi(spans->top, mask->top);
    spans->bottom = mini(spans->bottom, mask->bottom);
    for (int y = spans->top; y < spans->bottom; y++) {
        spans->left[y] = (int16_t)maxi(spans->left[y], mask->left[y]);
        spans->right[y] = (int16_t)maxi(mini(spans->right[y], mask->right[y]), spans->left[y]);
    }
}

void fill_spans(Canvas *canvas, const Spans *spans, Pixel color) {
    SIMD_SELECT_AVX512(fill_spans)(canvas, spans, color);
}

void fill_polygon(Canvas *canvas, const Point *corners, int count, Pixel color) {
    Spans spans;
    fill_rasterize(&spans, canvas->clip, corners, count);
    fill_spans(canvas, &spans, color);
}
