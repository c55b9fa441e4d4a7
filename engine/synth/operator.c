#include "synth/operator.h"

#include "synth/pitch.h"

#define PHASE_PER_CYCLE 4294967296.0f

// A push can be many cycles, so it becomes an integer at a coarser scale that cannot overflow.
enum { PHASE_BITS = 32, PUSH_BITS = 16 };
#define PUSH_PER_RADIAN ((1 << PUSH_BITS) / (2 * PI))

// On the chip, feedback past 2 radians locks into a cycle of three samples, a whistle, and only
// much later breaks into noise. Here the loop stops at 2, and the rest scatters the phase instead.
#define MOST_LOOP_RADIANS 2.0f
#define SCATTER_PER_RADIAN 0.6f // so that no pitch is left from a little over feedback 6

void operator_start(Operator *op, const OperatorPatch *patch, const Chip *chip, float feedback,
                    uint32_t seed) {
    *op = (Operator){
        .patch = patch,
        .wave = chip->waves[patch->wave],
        .envelope = envelope_start(patch->envelope),
        .feedback = feedback,
        .noise = seed,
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

    float radians = op->feedback * op->level.to;
    op->loop_gain = op->feedback * MOST_LOOP_RADIANS / maxf(radians, MOST_LOOP_RADIANS);
    op->scatter = clampf((radians - MOST_LOOP_RADIANS) * SCATTER_PER_RADIAN, 0, PI);
}

static inline uint32_t wave_index(uint32_t phase, float push) {
    return (phase + ((uint32_t)(int32_t)push << (PHASE_BITS - PUSH_BITS))) >>
           (PHASE_BITS - WAVE_BITS);
}

// From -1 to 1. A linear congruential generator is random enough to hear, and cheap.
static inline float next_noise(Operator *op) {
    op->noise = op->noise * 1664525u + 1013904223u;
    return (float)op->noise * (2 / PHASE_PER_CYCLE) - 1;
}

static inline float next_modulation(Operator *op, float level) {
    // A phase that never runs backwards cannot ring, after a sawtooth's edge or at a wave's corner.
    float least_push = op->push - (float)op->phase_step * ((1 << PUSH_BITS) / PHASE_PER_CYCLE);
    float push = (op->last + op->before_last) * (op->loop_gain * (PUSH_PER_RADIAN / 2));
    op->push = maxf(push, least_push);
    op->before_last = op->last;
    op->last = op->wave[wave_index(op->phase, op->push)] * level;
    float output = op->last;
    if (op->scatter > 0) {
        float scattered = op->push + next_noise(op) * op->scatter * PUSH_PER_RADIAN;
        output = op->wave[wave_index(op->phase, scattered)] * level;
    }
    op->phase += op->phase_step;
    return output;
}

void operator_render_modulators(Operator *const *modulators, int count) {
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int i = 0; i < count; i++) {
            Operator *op = modulators[i];
            op->block[frame] = next_modulation(op, slope_at(op->level, frame));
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
