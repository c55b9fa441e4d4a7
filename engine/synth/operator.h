// One oscillator and its envelope. The loops here are where nearly all the time goes.
#pragma once

#include <stdint.h>

#include "synth/block.h"
#include "synth/patch.h"

typedef struct Operator {
    const OperatorPatch *patch;
    const float *wave;
    Envelope envelope;
    uint32_t phase, phase_step; // a whole cycle is 2^32
    Slope level;
    float feedback;  // the share of its output that is added to its own phase
    float loop_gain; // as much of that as makes a steady tone
    float scatter;   // radians of random phase, in place of the rest
    uint32_t noise;
    float push;                // the latest that it gave its own phase
    float last, before_last;   // outputs, without the scatter
    float block[BLOCK_FRAMES]; // the latest rendered
} Operator;

void operator_start(Operator *op, const OperatorPatch *patch, const Chip *chip, float feedback,
                    uint32_t seed);

// Sets the frequency and level for the coming block. A modulator's level is in radians.
void operator_step(Operator *op, const Chip *chip, float hertz, float level);

// Takes all the modulators at once. With feedback each sample has to wait for the one before it,
// and the processor spends that wait on the other modulators.
void operator_render_modulators(Operator *const *modulators, int count);

void operator_render_carrier(Operator *carrier, const Operator *modulator);
