#include "base/series.h"

void series_push_row(Series *columns, Arena *arena, const int32_t *row, int count) {
    for (int i = 0; i < count; i++) {
        series_push(&columns[i], arena, row[i]);
    }
}

int series_count_up_to(Series series, int32_t limit) {
    int low = 0;
    for (int high = series.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (series.values[middle] <= limit) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool series_never_falls(Series series) {
    for (int i = 1; i < series.count; i++) {
        if (series.values[i] < series.values[i - 1]) {
            return false;
        }
    }
    return true;
}

// Zigzag LEB128: the sign is the lowest bit, and each byte holds seven bits.
static void write_int(SeriesStream *stream, uint32_t value) {
    uint32_t bits = value << 1 ^ (0 - (value >> 31));
    do {
        uint8_t byte = (uint8_t)((bits & 0x7f) | (bits > 0x7f ? 0x80 : 0));
        ARENA_PUSH(stream->arena, stream->bytes, stream->size, byte);
        bits >>= 7;
    } while (bits > 0);
}

static uint32_t read_int(SeriesStream *stream) {
    uint32_t bits = 0;
    for (int shift = 0; shift < 32 && stream->position < stream->size; shift += 7) {
        uint32_t byte = stream->bytes[stream->position++];
        bits |= (byte & 0x7f) << shift;
        if (byte < 0x80) {
            return bits >> 1 ^ (0 - (bits & 1));
        }
    }
    stream->has_failed = true;
    stream->position = stream->size;
    return 0;
}

void series_stream_int(SeriesStream *stream, int32_t *value) {
    if (stream->is_writing) {
        write_int(stream, (uint32_t)*value);
    } else {
        *value = (int32_t)read_int(stream);
    }
}

// The arithmetic is unsigned, so that any values wrap round and come back.
static uint32_t predict(const int32_t *values, int index, SeriesCoding coding) {
    uint32_t last = coding >= SERIES_DIFFERENCES && index >= 1 ? (uint32_t)values[index - 1] : 0;
    bool has_slope = coding == SERIES_SECOND_DIFFERENCES && index >= 2;
    return has_slope ? 2 * last - (uint32_t)values[index - 2] : last;
}

void series_stream(SeriesStream *stream, Series *series, SeriesCoding coding) {
    series_stream_int(stream, &series->count);
    if (!stream->is_writing) {
        if (series->count < 0 || series->count > stream->size - stream->position) {
            stream->has_failed = true;
            series->count = 0;
        }
        series->values =
            series->count > 0 ? ARENA_NEW(stream->arena, int32_t, series->count) : NULL;
    }
    for (int i = 0; i < series->count; i++) {
        uint32_t predicted = predict(series->values, i, coding);
        if (stream->is_writing) {
            write_int(stream, (uint32_t)series->values[i] - predicted);
        } else {
            series->values[i] = (int32_t)(read_int(stream) + predicted);
        }
    }
}
