// The AVX2 rasterizer. Most polygons are a few pixels across, so mispredicted branches are their
// main cost. The only branches here depend on a polygon's height and greatest width.
#include "gfx/polygon_fill_internal.h"

#if WITH_AVX

enum { RUN = 16 }; // pixels
_Static_assert(CANVAS_SLACK >= 2 * RUN, "runs may reach past the last row");

// Where an edge crosses each of eight rows. A miss gives NaN, which min and max ignore.
AVX2_CODE static inline __m256 crossings(const Edge *edge, __m256 y) {
    __m256 top = _mm256_set1_ps(edge->top);
    __m256 misses = _mm256_or_ps(_mm256_cmp_ps(y, top, _CMP_LT_OQ),
                                 _mm256_cmp_ps(y, _mm256_set1_ps(edge->bottom), _CMP_GE_OQ));
    return _mm256_or_ps(edge->x + (y - top) * edge->slope, misses);
}

// Packing interleaves its two inputs by fours. The order of ROWS undoes that.
AVX2_CODE static inline __m256i columns_at(const __m256 x[2]) {
    __m256i back = _mm256_packs_epi32(_mm256_cvttps_epi32(CEILING_ORIGIN + 0.5f - x[0]),
                                      _mm256_cvttps_epi32(CEILING_ORIGIN + 0.5f - x[1]));
    return _mm256_sub_epi16(_mm256_set1_epi16(CEILING_ORIGIN), back);
}

AVX2_CODE static inline void rasterize(Spans *spans, Rect clip, const Point *corners, int count) {
    const __m256 ROWS = {0.5f, 1.5f, 2.5f, 3.5f, 8.5f, 9.5f, 10.5f, 11.5f};
    Edge edges[FILL_MAX_CORNERS];
    find_edges(edges, spans, clip, corners, count);
    int end = clip.x + clip.width;
    __m256i widest = _mm256_setzero_si256();
    for (int row = spans->top, bottom = spans->bottom; row < bottom; row += FILL_BATCH) {
        __m256 min_x[2];
        __m256 max_x[2];
        for (int half = 0; half < 2; half++) {
            min_x[half] = _mm256_set1_ps((float)end);
            max_x[half] = _mm256_set1_ps((float)clip.x);
            for (int i = 0; i < count; i++) {
                __m256 x = crossings(&edges[i], ROWS + (float)(row + 4 * half));
                min_x[half] = _mm256_min_ps(x, min_x[half]);
                max_x[half] = _mm256_max_ps(x, max_x[half]);
            }
        }
        widest = _mm256_max_epi16(
            widest, store_rows(spans, row, clip, columns_at(min_x), columns_at(max_x)));
    }
    spans->widest = greatest_of(widest);
}

// With a constant count, the compiler unrolls the loops over the edges.
AVX2_CODE void fill_rasterize_avx2(Spans *spans, Rect clip, const Point *corners, int count) {
    if (count == 3) {
        rasterize(spans, clip, corners, 3);
    } else if (count == 4) {
        rasterize(spans, clip, corners, 4);
    } else {
        rasterize(spans, clip, corners, count);
    }
}

// Paints `width` pixels from (x, y). The rest of each run is rewritten unchanged.
AVX2_CODE static inline void paint_runs(Canvas *canvas, int x, int y, int width, int runs,
                                        __m256i color) {
    __m256i *run = (__m256i *)((char *)canvas + (y * CANVAS_WIDTH + x) * sizeof(Pixel));
    __m256i columns = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (int i = 0; i < runs; i++) {
        __m256i inside = _mm256_cmpgt_epi16(_mm256_set1_epi16((short)width), columns);
        _mm256_storeu_si256(run + i,
                            _mm256_blendv_epi8(_mm256_loadu_si256(run + i), color, inside));
        columns = _mm256_add_epi16(columns, _mm256_set1_epi16(RUN));
    }
}

AVX2_CODE void fill_spans_avx2(Canvas *canvas, const Spans *spans, Pixel color) {
    __m256i colors = _mm256_set1_epi16((short)color);
    int bottom = spans->bottom;
    if (spans->widest <= RUN) {
        for (int y = spans->top; y < bottom; y++) {
            paint_runs(canvas, spans->left[y], y, spans->right[y] - spans->left[y], 1, colors);
        }
        return;
    }
    for (int y = spans->top; y < bottom; y++) {
        int x = spans->left[y];
        int end = spans->right[y];
        for (; end - x > 2 * RUN; x += 2 * RUN) {
            paint_runs(canvas, x, y, 2 * RUN, 2, colors);
        }
        paint_runs(canvas, x, y, end - x, 2, colors);
    }
}

#endif
