// Measures the band round 14.7 kHz, a third of the sample rate, where feedback is apt to whistle.
#pragma once

#include <stdint.h>

#include "synth/block.h"

typedef struct Treble {
    double over_whole; // decibels that 13.2 to 16.2 kHz stands above the whole sound
    double over_below; // and above the band as wide just under it
} Treble;

// Of the left channel.
static inline Treble treble_of(const int16_t *stereo, int frames) {
    enum { WINDOW = 128, BAND_BINS = 9, WHISTLE_BIN = 39 };
    double bands[2] = {1e-9, 1e-9};
    double whole = 1e-9;
    double taper[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        taper[i] = 1 - cos(2.0 * PI * i / WINDOW);
    }
    for (int start = 0; start + WINDOW <= frames; start += WINDOW / 2) {
        double piece[WINDOW];
        for (int i = 0; i < WINDOW; i++, stereo += CHANNELS) {
            piece[i] = stereo[LEFT] * taper[i];
            whole += piece[i] * piece[i] * WINDOW / 2;
        }
        stereo -= WINDOW * CHANNELS / 2;
        for (int bin = WHISTLE_BIN - BAND_BINS; bin < WHISTLE_BIN + BAND_BINS; bin++) {
            double turn = 2 * cos(2.0 * PI * bin / WINDOW); // Goertzel's recurrence
            double last = 0;
            double before = 0;
            for (int i = 0; i < WINDOW; i++) {
                double next = piece[i] + turn * last - before;
                before = last;
                last = next;
            }
            bands[bin >= WHISTLE_BIN] += last * last + before * before - turn * last * before;
        }
    }
    return (Treble){10 * log10(bands[1] / whole), 10 * log10(bands[1] / bands[0])};
}
