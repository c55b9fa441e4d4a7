// One oscillator and its envelope.
#pragma once

#include <stdint.h>

#include "synth/audio_block.h"
#include "synth/lfo.h"
#include "synth/patch.h"

// A push can be many cycles, so it becomes an integer at a coarser scale that cannot overflow.
enum { PHASE_BITS = 32, PUSH_BITS = 16 };
#define PUSH_PER_RADIAN ((1 << PUSH_BITS) / (2 * PI))

static inline uint32_t phase_pushed(uint32_t phase, float push) {
    return phase + ((uint32_t)(int32_t)push << (PHASE_BITS - PUSH_BITS));
}

typedef struct Operator {
    const OperatorPatch *patch;
    WaveShape wave;
    Envelope envelope;
    uint32_t phase, phase_step;
    Ramp level;
    float feedback;  // the share of its output that is added to its own phase
    float loop_gain; // as much of that as makes a steady tone
    float scatter;   // radians of random phase, in place of the rest
    uint32_t noise;
    float push;                // the latest that it gave its own phase
    float last, before_last;   // outputs, without the scatter
    float block[BLOCK_FRAMES]; // a modulator's latest
} Operator;

void operator_start(Operator *op, const OperatorPatch *patch, float feedback, uint32_t seed);

// Sets the frequency and level for the coming block. A modulator's level is in radians.
void operator_step(Operator *op, const Lfo *lfo, float hertz, float level);

// Adds the carrier's next block to `block`, with a gain for each channel.
void operator_mix_carrier(Operator *carrier, const Operator *modulator, const Ramp *gains,
                          AudioBlock *restrict block);
