// A growing list of integers, and a compact encoding for it: differences, as variable-length bytes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct Series {
    int32_t *values;
    int count;
} Series;

static inline void series_push(Series *series, Arena *arena, int32_t value) {
    ARENA_PUSH(arena, series->values, series->count, value);
}

// Adds a row to a table that has a series for each column.
void series_push_row(Series *columns, Arena *arena, const int32_t *row, int count);

// 0 for an empty series.
static inline int32_t series_last(Series series) {
    return series.count > 0 ? series.values[series.count - 1] : 0;
}

// How many values are at most `limit`, in a series that never falls.
int series_count_up_to(Series series, int32_t limit);
bool series_never_falls(Series series);

// What is stored for each value. Choose the one that gives the smallest numbers.
typedef enum SeriesCoding {
    SERIES_VALUES,
    SERIES_DIFFERENCES,
    SERIES_SECOND_DIFFERENCES
} SeriesCoding;

// Reads or writes with the same calls, so that a format is described once.
typedef struct SeriesStream {
    bool is_writing;
    Arena *arena; // for the bytes that are written, or the series that are read
    uint8_t *bytes;
    int size;
    int position;    // when reading
    bool has_failed; // the bytes ran out. Later reads give zeros and empty series
} SeriesStream;

void series_stream_int(SeriesStream *stream, int32_t *value);
void series_stream(SeriesStream *stream, Series *series, SeriesCoding coding);
