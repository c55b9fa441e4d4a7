// Measures the band around 14.7 kHz, a third of the sample rate, where FM feedback can whistle.
#pragma once

#include <stdint.h>

#include "synth/audio_block.h"

typedef struct Treble {
    double over_whole; // the level of 13.2 to 16.2 kHz relative to the whole sound, in dB
    double over_below; // and relative to the equally wide band just below
} Treble;

// Measures the left channel.
static inline Treble treble_of(const int16_t *stereo, int frames) {
    enum { WINDOW = 128, BAND_BINS = 9, BINS = 2 * BAND_BINS, WHISTLE_BIN = 39 };
    double bands[2] = {1e-9, 1e-9};
    double whole = 1e-9;
    double taper[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        taper[i] = 1 - cos(2.0 * PI * i / WINDOW);
    }
    double turns[BINS];
    for (int bin = 0; bin < BINS; bin++) {
        turns[bin] = 2 * cos(2.0 * PI * (WHISTLE_BIN - BAND_BINS + bin) / WINDOW);
    }
    for (int start = 0; start + WINDOW <= frames; start += WINDOW / 2) {
        // Goertzel's algorithm, with the bins interleaved for speed.
        double last[BINS] = {0};
        double before[BINS] = {0};
        for (int i = 0; i < WINDOW; i += 2) {
            double even = stereo[(start + i) * CHANNELS + LEFT] * taper[i];
            double odd = stereo[(start + i + 1) * CHANNELS + LEFT] * taper[i + 1];
            whole += (even * even + odd * odd) * WINDOW / 2;
            for (int bin = 0; bin < BINS; bin++) {
                before[bin] = even + turns[bin] * last[bin] - before[bin];
                last[bin] = odd + turns[bin] * before[bin] - last[bin];
            }
        }
        for (int bin = 0; bin < BINS; bin++) {
            bands[bin >= BAND_BINS] += last[bin] * last[bin] + before[bin] * before[bin] -
                                       turns[bin] * last[bin] * before[bin];
        }
    }
    return (Treble){10 * log10(bands[1] / whole), 10 * log10(bands[1] / bands[0])};
}
