#include "synth/operator.h"

#include "base/simd_dispatch.h"
#include "synth/note.h"

// On the OPL2, feedback past 2 radians locks into a cycle of three samples, a whistle, and only
// much later breaks into noise. Here the loop stops at 2, and the rest scatters the phase instead.
#define MAX_LOOP_RADIANS 2.0f
#define SCATTER_PER_RADIAN 0.6f // gives pure noise from just over feedback 6

#define INAUDIBLE 0.0005f // -66 dB

#define TREMOLO_HERTZ 3.7f
#define VIBRATO_HERTZ 6.1f

static const SineShapingParams WAVE_SHAPES[] = {[WAVE_SINE] = {1, 0, 0},
                                                [WAVE_HALF] = {0, 0, 1 / PI},
                                                [WAVE_ABSOLUTE] = {-1, 0, 2 / PI},
                                                [WAVE_QUARTER] = {-1, 1U << 30, 1 / PI}};

static float oscillate(float *phase, float hertz) {
    *phase = fmodf(*phase + hertz * BLOCK_SECONDS, 1);
    return maths_sin(2 * PI * *phase);
}

void lfo_step(Lfo *lfo) {
    lfo->tremolo = (1 + oscillate(&lfo->tremolo_phase, TREMOLO_HERTZ)) / 2;
    lfo->vibrato = oscillate(&lfo->vibrato_phase, VIBRATO_HERTZ);
}

static Envelope envelope_start(EnvelopeShape shape) {
    return (Envelope){
        .stage = ENVELOPE_ATTACK,
        .attack_step = BLOCK_SECONDS / maxf(shape.attack, BLOCK_SECONDS),
        .decay_factor = block_decay(shape.decay),
        .sustain = shape.sustain,
        .release_factor = block_decay(shape.release),
    };
}

// An exponential never reaches its floor, and would never free its voice, so the tail is cut off.
static float fall(float level, float floor, float factor) {
    float left = (level - floor) * factor;
    return left > INAUDIBLE ? floor + left : floor;
}

// Advances by one block and returns the new level.
static float envelope_step(Envelope *envelope) {
    switch (envelope->stage) {
    case ENVELOPE_ATTACK:
        envelope->level = minf(envelope->level + envelope->attack_step, 1);
        if (envelope->level == 1) {
            envelope->stage = ENVELOPE_DECAY;
        }
        break;
    case ENVELOPE_DECAY:
        envelope->level = fall(envelope->level, envelope->sustain, envelope->decay_factor);
        break;
    case ENVELOPE_RELEASE:
        envelope->level = fall(envelope->level, 0, envelope->release_factor);
        break;
    }
    return envelope->level;
}

void operator_start(Operator *op, const OperatorPatch *patch, float feedback, uint32_t seed) {
    *op = (Operator){
        .patch = patch,
        .wave = WAVE_SHAPES[patch->wave],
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
    // A frequency above the sample rate wraps round, as it does on the OPL2.
    op->phase_step = (uint32_t)(int64_t)(hertz * patch->multiple * (PHASE_PER_CYCLE / SOUND_RATE));
    ramp_to(&op->level, level * envelope_step(&op->envelope));

    float radians = op->feedback * op->level.to;
    op->loop_gain = op->feedback * MAX_LOOP_RADIANS / maxf(radians, MAX_LOOP_RADIANS);
    op->scatter = clampf((radians - MAX_LOOP_RADIANS) * SCATTER_PER_RADIAN, 0, PI);
}

VECTORIZED void operator_mix_carrier(Operator *carrier, const Operator *modulator,
                                     const LevelRamp *gains, AudioBlock *restrict block) {
    SineShapingParams wave = carrier->wave;
    uint32_t phase = carrier->phase;
    uint32_t step = carrier->phase_step;
    LevelRamp level = carrier->level;
    LevelRamp left = gains[LEFT];
    LevelRamp right = gains[RIGHT];
    for (int frame = 0; frame < BLOCK_FRAMES; frame++, phase += step) {
        uint32_t shifted = phase_shifted(phase, modulator->block[frame] * SHIFT_PER_RADIAN);
        float sample = wave_at(wave, shifted) * ramp_at(level, frame);
        block->samples[LEFT][frame] += sample * ramp_at(left, frame);
        block->samples[RIGHT][frame] += sample * ramp_at(right, frame);
    }
    carrier->phase = phase;
}
