// The OPL2's four waveforms. They are computed, because in vector code that is faster than a table.
#pragma once

#include <stdint.h>

#include "base/maths.h"

enum { SOUND_RATE = 44100 }; // samples a second

typedef enum Waveform { WAVE_SINE, WAVE_HALF, WAVE_ABSOLUTE, WAVE_QUARTER } Waveform;

// A whole cycle of phase is 2^32.
#define PHASE_PER_CYCLE 4294967296.0f

// How a waveform is derived from a sine.
typedef struct SineShapingParams {
    float fold;    // the factor for its negative half
    uint32_t mute; // the bit of the phase that silences it
    float mean;    // subtracted, or each note would start with a thump
} SineShapingParams;

// Within 0.00001 of the sine of pi times `x`, from -1 to 1. A macro, so that it takes vectors too.
#define WAVE_SINE_OF(x, square)                                                                    \
    ((x) * (1 - (square)) *                                                                        \
     ((3.1415358f - 2.0249736f * (square)) +                                                       \
      (square) * (square) * (0.5181195f - 0.0642177f * (square))))

static inline float wave_at(SineShapingParams shape, uint32_t phase) {
    float x = (float)(int32_t)phase * (2 / PHASE_PER_CYCLE);
    float sine = WAVE_SINE_OF(x, x * x);
    return (phase & shape.mute ? 0 : maxf(sine, sine * shape.fold)) - shape.mean;
}
