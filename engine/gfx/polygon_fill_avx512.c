// The AVX-512 rasterizer. It works as the AVX2 one does, but a whole batch of rows fits one
// register, and a masked store need not read the pixels that it skips.
#include "gfx/polygon_fill_internal.h"

#if WITH_AVX

enum { RUN = 32 }; // pixels

AVX512_CODE static inline __m512i columns_at(__m512 x) {
    return _mm512_sub_epi32(_mm512_set1_epi32(CEILING_ORIGIN),
                            _mm512_cvttps_epi32(CEILING_ORIGIN + 0.5f - x));
}

AVX512_CODE static inline void rasterize(Spans *spans, Rect clip, const Point *corners, int count) {
    const __m512 ROWS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Edge edges[FILL_MAX_CORNERS];
    find_edges(edges, spans, clip, corners, count);
    int end = clip.x + clip.width;
    __m256i widest = _mm256_setzero_si256();
    for (int row = spans->top, bottom = spans->bottom; row < bottom; row += FILL_BATCH) {
        __m512 y = ROWS + ((float)row + 0.5f);
        __m512 min_x = _mm512_set1_ps((float)end);
        __m512 max_x = _mm512_set1_ps((float)clip.x);
        for (const Edge *edge = edges; edge < edges + count; edge++) {
            __mmask16 crossed = _mm512_mask_cmp_ps_mask(
                _mm512_cmp_ps_mask(y, _mm512_set1_ps(edge->top), _CMP_GE_OQ), y,
                _mm512_set1_ps(edge->bottom), _CMP_LT_OQ);
            __m512 x = edge->x + (y - edge->top) * edge->slope;
            min_x = _mm512_mask_min_ps(min_x, crossed, x, min_x);
            max_x = _mm512_mask_max_ps(max_x, crossed, x, max_x);
        }
        widest = _mm256_max_epi16(widest, store_rows(spans, row, clip,
                                                     _mm512_cvtepi32_epi16(columns_at(min_x)),
                                                     _mm512_cvtepi32_epi16(columns_at(max_x))));
    }
    spans->widest = greatest_of(widest);
}

AVX512_CODE void fill_rasterize_avx512(Spans *spans, Rect clip, const Point *corners, int count) {
    if (count == 3) {
        rasterize(spans, clip, corners, 3);
    } else if (count == 4) {
        rasterize(spans, clip, corners, 4);
    } else {
        rasterize(spans, clip, corners, count);
    }
}

AVX512_CODE void fill_spans_avx512(Canvas *canvas, const Spans *spans, Pixel color) {
    __m512i colors = _mm512_set1_epi16((short)color);
    for (int y = spans->top, bottom = spans->bottom; y < bottom; y++) {
        Pixel *run = &canvas->pixels[y][0] + spans->left[y];
        int width = spans->right[y] - spans->left[y];
        for (; width > RUN; width -= RUN, run += RUN) {
            _mm512_storeu_si512(run, colors);
        }
        _mm512_mask_storeu_epi16(run, _bzhi_u32(UINT32_MAX, (unsigned)width), colors);
    }
}

#endif
