// What the scalar, AVX2 and AVX-512 rasterizers share.
#pragma once

#include "base/simd.h"
#include "gfx/polygon_fill.h"

// Each edge is measured from its upper end, so two polygons that share it get the same pixels.
typedef struct Edge {
    float top, bottom;
    float x, slope;
} Edge;

// Subtracting from this, truncating and subtracting again rounds up, without a call to ceil.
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
        int upper = i ^ ((i ^ previous) & -(a.y < b.y)); // branchless, as it is unpredictable
        edges[i] = (Edge){minf(a.y, b.y), minf(maxf(a.y, b.y), floor), corners[upper].x,
                          (b.x - a.x) / (b.y - a.y)};
        highest = minf(edges[i].top, highest);
        lowest = maxf(edges[i].bottom, lowest);
    }
    spans->top = first_row_from(maxf(highest, (float)clip.y));
    spans->bottom = first_row_from(lowest);
}

#if WITH_AVX
#include <immintrin.h>

// Clips a batch of spans and stores them. Returns their widths.
AVX2_CODE static inline __m256i store_rows(Spans *spans, int row, Rect clip, __m256i left,
                                           __m256i right) {
    left = _mm256_max_epi16(left, _mm256_set1_epi16((short)clip.x));
    right = _mm256_min_epi16(right, _mm256_set1_epi16((short)(clip.x + clip.width)));
    right = _mm256_max_epi16(right, left);
    _mm256_storeu_si256((__m256i *)&spans->left[row], left);
    _mm256_storeu_si256((__m256i *)&spans->right[row], right);
    return _mm256_sub_epi16(right, left);
}

AVX2_CODE static inline int greatest_of(__m256i values) {
    __m128i half =
        _mm_max_epi16(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(~half));
}

#endif

typedef void FillRasterizer(Spans *spans, Rect clip, const Point *corners, int count);
typedef void FillPainter(Canvas *canvas, const Spans *spans, Pixel color);
FillRasterizer fill_rasterize_plain, fill_rasterize_avx2, fill_rasterize_avx512;
FillPainter fill_spans_plain, fill_spans_avx2, fill_spans_avx512;
