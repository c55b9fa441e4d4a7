#include "gfx/polygon_fill.h"

#include <assert.h>

#include "base/simd_dispatch.h"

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
static inline void find_edges(Edge *edges, RowSpans *spans, Rect clip, const Point *corners,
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

static int column_at(float x) {
    return CEILING_ORIGIN - (int)(CEILING_ORIGIN + 0.5f - x);
}

void fill_rasterize_plain(RowSpans *spans, Rect clip, const Point *corners, int count) {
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

void fill_spans_plain(Canvas *canvas, const RowSpans *spans, Pixel color) {
    for (int y = spans->top; y < spans->bottom; y++) {
        for (int x = spans->left[y], end = spans->right[y]; x < end; x++) {
            canvas->pixels[y][x] = color;
        }
    }
}

// Most polygons are a few pixels across, so mispredicted branches are their main cost. The vector
// rasterizers branch only on a polygon's height and greatest width.
#if WITH_AVX
#include <immintrin.h>

// Forced, so that a function pointer argument becomes a direct call.
#define INLINED_AVX2 AVX2_CODE __attribute__((always_inline)) static inline

// The span of each row in a batch, before clipping.
typedef struct SpanBatch {
    __m256i left, right;
} SpanBatch;

typedef SpanBatch ColumnFinder(const Edge *edges, int count, int row, Rect clip);

AVX2_CODE static inline int greatest_of(__m256i values) {
    __m128i half =
        _mm_max_epi16(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(~half));
}

INLINED_AVX2 void rasterize_batches(ColumnFinder *find, RowSpans *spans, Rect clip,
                                    const Point *corners, int count) {
    Edge edges[FILL_MAX_CORNERS];
    find_edges(edges, spans, clip, corners, count);
    __m256i end = _mm256_set1_epi16((short)(clip.x + clip.width));
    __m256i widest = _mm256_setzero_si256();
    for (int row = spans->top, bottom = spans->bottom; row < bottom; row += FILL_BATCH) {
        SpanBatch columns = find(edges, count, row, clip);
        __m256i left = _mm256_max_epi16(columns.left, _mm256_set1_epi16((short)clip.x));
        __m256i right = _mm256_max_epi16(_mm256_min_epi16(columns.right, end), left);
        _mm256_storeu_si256((__m256i *)&spans->left[row], left);
        _mm256_storeu_si256((__m256i *)&spans->right[row], right);
        widest = _mm256_max_epi16(widest, _mm256_sub_epi16(right, left));
    }
    spans->widest = greatest_of(widest);
}

// With a constant count, the compiler unrolls the loops over the edges.
INLINED_AVX2 void rasterize_unrolled(FillRasterizer *rasterize, RowSpans *spans, Rect clip,
                                     const Point *corners, int count) {
    if (count == 3) {
        rasterize(spans, clip, corners, 3);
    } else if (count == 4) {
        rasterize(spans, clip, corners, 4);
    } else {
        rasterize(spans, clip, corners, count);
    }
}

enum { AVX2_RUN = 16, AVX512_RUN = 32 }; // pixels in one store
_Static_assert(CANVAS_SLACK >= 2 * AVX2_RUN, "runs may reach past the last row");

// Where an edge crosses each of eight rows. A miss gives NaN, which min and max ignore.
AVX2_CODE static inline __m256 crossings(const Edge *edge, __m256 y) {
    __m256 top = _mm256_set1_ps(edge->top);
    __m256 misses = _mm256_or_ps(_mm256_cmp_ps(y, top, _CMP_LT_OQ),
                                 _mm256_cmp_ps(y, _mm256_set1_ps(edge->bottom), _CMP_GE_OQ));
    return _mm256_or_ps(edge->x + (y - top) * edge->slope, misses);
}

// Packing interleaves its two inputs by fours. The order of ROWS undoes that.
AVX2_CODE static inline __m256i round_up_avx2(const __m256 x[2]) {
    __m256i back = _mm256_packs_epi32(_mm256_cvttps_epi32(CEILING_ORIGIN + 0.5f - x[0]),
                                      _mm256_cvttps_epi32(CEILING_ORIGIN + 0.5f - x[1]));
    return _mm256_sub_epi16(_mm256_set1_epi16(CEILING_ORIGIN), back);
}

AVX2_CODE static inline SpanBatch find_columns_avx2(const Edge *edges, int count, int row,
                                                    Rect clip) {
    const __m256 ROWS = {0.5f, 1.5f, 2.5f, 3.5f, 8.5f, 9.5f, 10.5f, 11.5f};
    __m256 min_x[2];
    __m256 max_x[2];
    for (int half = 0; half < 2; half++) {
        min_x[half] = _mm256_set1_ps((float)(clip.x + clip.width));
        max_x[half] = _mm256_set1_ps((float)clip.x);
        for (int i = 0; i < count; i++) {
            __m256 x = crossings(&edges[i], ROWS + (float)(row + 4 * half));
            min_x[half] = _mm256_min_ps(x, min_x[half]);
            max_x[half] = _mm256_max_ps(x, max_x[half]);
        }
    }
    return (SpanBatch){round_up_avx2(min_x), round_up_avx2(max_x)};
}

AVX2_CODE static inline void rasterize_avx2(RowSpans *spans, Rect clip, const Point *corners,
                                            int count) {
    rasterize_batches(find_columns_avx2, spans, clip, corners, count);
}

AVX2_CODE void fill_rasterize_avx2(RowSpans *spans, Rect clip, const Point *corners, int count) {
    rasterize_unrolled(rasterize_avx2, spans, clip, corners, count);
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
        columns = _mm256_add_epi16(columns, _mm256_set1_epi16(AVX2_RUN));
    }
}

AVX2_CODE void fill_spans_avx2(Canvas *canvas, const RowSpans *spans, Pixel color) {
    __m256i colors = _mm256_set1_epi16((short)color);
    int bottom = spans->bottom;
    if (spans->widest <= AVX2_RUN) {
        for (int y = spans->top; y < bottom; y++) {
            paint_runs(canvas, spans->left[y], y, spans->right[y] - spans->left[y], 1, colors);
        }
        return;
    }
    for (int y = spans->top; y < bottom; y++) {
        int x = spans->left[y];
        int end = spans->right[y];
        for (; end - x > 2 * AVX2_RUN; x += 2 * AVX2_RUN) {
            paint_runs(canvas, x, y, 2 * AVX2_RUN, 2, colors);
        }
        paint_runs(canvas, x, y, end - x, 2, colors);
    }
}

// With AVX-512, a whole batch of rows fits one register, and a masked store need not read the
// pixels that it skips.
AVX512_CODE static inline __m256i round_up_avx512(__m512 x) {
    return _mm512_cvtepi32_epi16(_mm512_sub_epi32(_mm512_set1_epi32(CEILING_ORIGIN),
                                                  _mm512_cvttps_epi32(CEILING_ORIGIN + 0.5f - x)));
}

AVX512_CODE static inline SpanBatch find_columns_avx512(const Edge *edges, int count, int row,
                                                        Rect clip) {
    const __m512 ROWS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    __m512 y = ROWS + ((float)row + 0.5f);
    __m512 min_x = _mm512_set1_ps((float)(clip.x + clip.width));
    __m512 max_x = _mm512_set1_ps((float)clip.x);
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        __mmask16 crossed =
            _mm512_mask_cmp_ps_mask(_mm512_cmp_ps_mask(y, _mm512_set1_ps(edge->top), _CMP_GE_OQ), y,
                                    _mm512_set1_ps(edge->bottom), _CMP_LT_OQ);
        __m512 x = edge->x + (y - edge->top) * edge->slope;
        min_x = _mm512_mask_min_ps(min_x, crossed, x, min_x);
        max_x = _mm512_mask_max_ps(max_x, crossed, x, max_x);
    }
    return (SpanBatch){round_up_avx512(min_x), round_up_avx512(max_x)};
}

AVX512_CODE static inline void rasterize_avx512(RowSpans *spans, Rect clip, const Point *corners,
                                                int count) {
    rasterize_batches(find_columns_avx512, spans, clip, corners, count);
}

AVX512_CODE void fill_rasterize_avx512(RowSpans *spans, Rect clip, const Point *corners,
                                       int count) {
    rasterize_unrolled(rasterize_avx512, spans, clip, corners, count);
}

AVX512_CODE void fill_spans_avx512(Canvas *canvas, const RowSpans *spans, Pixel color) {
    __m512i colors = _mm512_set1_epi16((short)color);
    for (int y = spans->top, bottom = spans->bottom; y < bottom; y++) {
        Pixel *run = &canvas->pixels[y][0] + spans->left[y];
        int width = spans->right[y] - spans->left[y];
        for (; width > AVX512_RUN; width -= AVX512_RUN, run += AVX512_RUN) {
            _mm512_storeu_si512(run, colors);
        }
        _mm512_mask_storeu_epi16(run, _bzhi_u32(UINT32_MAX, (unsigned)width), colors);
    }
}

#endif

bool fill_rasterize(RowSpans *spans, Rect clip, const Point *corners, int count) {
    assert(count <= FILL_MAX_CORNERS);
    SIMD_SELECT_AVX512(fill_rasterize)(spans, clip, corners, count);
    return spans->widest > 0;
}

Rect fill_bounds(const RowSpans *spans) {
    int left = CANVAS_WIDTH;
    int right = 0;
    for (int y = spans->top; y < spans->bottom; y++) {
        left = mini(left, spans->left[y]);
        right = maxi(right, spans->right[y]);
    }
    return (Rect){left, spans->top, right - left, spans->bottom - spans->top};
}

void fill_intersect(RowSpans *spans, const RowSpans *mask) {
    spans->top = maxi(spans->top, mask->top);
    spans->bottom = mini(spans->bottom, mask->bottom);
    for (int y = spans->top; y < spans->bottom; y++) {
        spans->left[y] = (int16_t)maxi(spans->left[y], mask->left[y]);
        spans->right[y] = (int16_t)maxi(mini(spans->right[y], mask->right[y]), spans->left[y]);
    }
}

void fill_spans(Canvas *canvas, const RowSpans *spans, Pixel color) {
    SIMD_SELECT_AVX512(fill_spans)(canvas, spans, color);
}

void fill_polygon(Canvas *canvas, const Point *corners, int count, Pixel color) {
    RowSpans spans;
    fill_rasterize(&spans, canvas->clip, corners, count);
    fill_spans(canvas, &spans, color);
}
