// An FM operator: one oscillator and its envelope. A modulator's output shifts a carrier's phase.
#pragma once

#include <stdint.h>

#include "synth/audio_block.h"
#include "synth/patch.h"

enum { MAX_MODULATORS = 32 };

// A phase shift can be many cycles, so it is converted at a coarser scale that cannot overflow.
enum { PHASE_BITS = 32, SHIFT_BITS = 16 };
#define SHIFT_PER_RADIAN ((1 << SHIFT_BITS) / (2 * PI))

static inline uint32_t phase_shifted(uint32_t phase, float shift) {
    return phase + ((uint32_t)(int32_t)shift << (PHASE_BITS - SHIFT_BITS));
}

// The tremolo and vibrato that all operators share, as on the OPL2. `Lfo lfo = {0}` is ready.
typedef struct Lfo {
    float tremolo;                      // 0 to 1
    float vibrato;                      // -1 to 1
    float tremolo_phase, vibrato_phase; // in cycles
} Lfo;

typedef enum EnvelopeStage { ENVELOPE_ATTACK, ENVELOPE_DECAY, ENVELOPE_RELEASE } EnvelopeStage;

typedef struct Envelope {
    EnvelopeStage stage;
    float level; // 0 to 1
    float attack_step, decay_factor, sustain, release_factor;
} Envelope;

typedef struct Operator {
    const OperatorPatch *patch;
    SineShapingParams wave;
    Envelope envelope;
    uint32_t phase, phase_step;
    LevelRamp level;
    float feedback;  // the share of its output that is added to its own phase
    float loop_gain; // the part of the feedback that still gives a steady tone
    float scatter;   // radians of random phase, which replace the rest of the feedback
    uint32_t noise;
    float shift;               // the latest shift of its own phase
    float last, before_last;   // outputs, without the scatter
    float block[BLOCK_FRAMES]; // a modulator's latest output
} Operator;

// Advances by one block.
void lfo_step(Lfo *lfo);

void operator_start(Operator *op, const OperatorPatch *patch, float feedback, uint32_t seed);

// Sets the frequency and level for the coming block. A modulator's level is in radians.
void operator_step(Operator *op, const Lfo *lfo, float hertz, float level);

// Fills each modulator's `block`.
void modulators_render(Operator *const *modulators, int count);

// Adds the carrier's next block to `block`, with a gain for each channel.
void operator_mix_carrier(Operator *carrier, const Operator *modulator, const LevelRamp *gains,
                          AudioBlock *restrict block);
