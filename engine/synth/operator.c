#include "synth/operator.h"

#include "synth/pitch.h"

#define PHASE_PER_CYCLE 4294967296.0f

// A push can be many cycles, so it becomes an integer at a coarser scale that cannot overflow.
enum { PHASE_BITS = 32, PUSH_BITS = 16 };
#define PUSH_PER_RADIAN ((1 << PUSH_BITS) / (2 * PI))

void operator_start(Operator *op, const OperatorPatch *patch, const Chip *chip, float feedback) {
    *op = (Operator){
        .patch = patch,
        .wave = chip->waves[patch->wave],
        .envelope = envelope_start(patch->envelope),
        .feedback = feedback,
    };
}

void operator_step(Operator *op, const Chip *chip, float hertz, float level) {
    const OperatorPatch *patch = op->patch;
    if (patch->vibrato > 0) {
        hertz *= exp2f(patch->vibrato * chip->vibrato / CENTS_PER_SEMITONE / SEMITONES_PER_OCTAVE);
    }
    if (patch->tremolo > 0) {
        level *= gain_of_decibels(-patch->tremolo * chip->tremolo);
    }
    // A frequency above the sample rate wraps round, as it does on the chip.
    op->phase_step = (uint32_t)(int64_t)(hertz * patch->multiple * (PHASE_PER_CYCLE / SYNTH_RATE));
    slope_aim(&op->level, level * envelope_step(&op->envelope));
}

static inline uint32_t wave_index(uint32_t phase, float push) {
    return (phase + ((uint32_t)(int32_t)push << (PHASE_BITS - PUSH_BITS))) >>
           (PHASE_BITS - WAVE_BITS);
}

void operator_render_modulators(Operator *const *modulators, int count) {
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int i = 0; i < count; i++) {
            Operator *op = modulators[i];
            // The mean of two outputs keeps mild feedback from ringing at half the sample rate.
            float push = (op->last + op->before_last) * (op->feedback * (PUSH_PER_RADIAN / 2));
            float output = op->wave[wave_index(op->phase, push)] * slope_at(op->level, frame);
            op->phase += op->phase_step;
            op->before_last = op->last;
            op->last = output;
            op->block[frame] = output;
        }
    }
}

// The table lookup has a loop to itself so that the compiler can vectorise the rest.
void operator_render_carrier(Operator *carrier, const Operator *modulator) {
    uint32_t indices[BLOCK_FRAMES];
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        indices[frame] = wave_index(carrier->phase, modulator->block[frame] * PUSH_PER_RADIAN);
        carrier->phase += carrier->phase_step;
    }
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        carrier->block[frame] = carrier->wave[indices[frame]];
    }
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        carrier->block[frame] *= slope_at(carrier->level, frame);
    }
}
