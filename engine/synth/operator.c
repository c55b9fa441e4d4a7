#include "synth/operator.h"

#include "base/simd.h"
#include "synth/pitch.h"

// On the chip, feedback past 2 radians locks into a cycle of three samples, a whistle, and only
// much later breaks into noise. Here the loop stops at 2, and the rest scatters the phase instead.
#define MAX_LOOP_RADIANS 2.0f
#define SCATTER_PER_RADIAN 0.6f // so that no pitch is left from a little over feedback 6

void operator_start(Operator *op, const OperatorPatch *patch, float feedback, uint32_t seed) {
    *op = (Operator){
        .patch = patch,
        .wave = wave_shape(patch->wave),
        .envelope = envelope_start(patch->envelope),
        .feedback = feedback,
        .noise = seed,
    };
}

void operator_step(Operator *op, const Lfo *lfo, float hertz, float level) {
    const OperatorPatch *patch = op->patch;
    if (patch->vibrato > 0) {
        hertz *= exp2f(patch->vibrato * lfo->vibrato / CENTS_PER_SEMITONE / SEMITONES_PER_OCTAVE);
    }
    if (patch->tremolo > 0) {
        level *= decibels_to_gain(-patch->tremolo * lfo->tremolo);
    }
    // A frequency above the sample rate wraps round, as it does on the chip.
    op->phase_step = (uint32_t)(int64_t)(hertz * patch->multiple * (PHASE_PER_CYCLE / SYNTH_RATE));
    ramp_to(&op->level, level * envelope_step(&op->envelope));

    float radians = op->feedback * op->level.to;
    op->loop_gain = op->feedback * MAX_LOOP_RADIANS / maxf(radians, MAX_LOOP_RADIANS);
    op->scatter = clampf((radians - MAX_LOOP_RADIANS) * SCATTER_PER_RADIAN, 0, PI);
}

VECTORIZED void operator_mix_carrier(Operator *carrier, const Operator *modulator,
                                     const Ramp *gains, AudioBlock *restrict block) {
    WaveShape wave = carrier->wave;
    uint32_t phase = carrier->phase;
    uint32_t step = carrier->phase_step;
    Ramp level = carrier->level;
    Ramp left = gains[LEFT];
    Ramp right = gains[RIGHT];
    for (int frame = 0; frame < BLOCK_FRAMES; frame++, phase += step) {
        uint32_t pushed = phase_pushed(phase, modulator->block[frame] * PUSH_PER_RADIAN);
        float sample = wave_at(wave, pushed) * ramp_at(level, frame);
        block->samples[LEFT][frame] += sample * ramp_at(left, frame);
        block->samples[RIGHT][frame] += sample * ramp_at(right, frame);
    }
    carrier->phase = phase;
}
