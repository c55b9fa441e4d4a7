// The synth renders a block of samples at a time. Envelopes and pitches update once a block. Levels
// ramp across the block, because a sudden change would click.
#pragma once

#include "synth/waveform.h"

enum { BLOCK_FRAMES = 64 };
#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SOUND_RATE)

enum { LEFT, RIGHT, CHANNELS };

typedef struct AudioBlock {
    float samples[CHANNELS][BLOCK_FRAMES]; // full scale is 1
} AudioBlock;

// A level that moves in a straight line through one block.
typedef struct LevelRamp {
    float from, step, to;
} LevelRamp;

// Starts the next block's ramp from where the last one ended.
static inline void ramp_to(LevelRamp *line, float goal) {
    *line = (LevelRamp){line->to, (goal - line->to) / BLOCK_FRAMES, goal};
}

static inline float ramp_at(LevelRamp line, int frame) {
    return line.from + line.step * (float)frame;
}

// 10 ^ (decibels / 20)
static inline float decibels_to_gain(float decibels) {
    return exp2f(decibels * 0.16609640f);
}

// The factor that, applied every block, leaves a thousandth (-60 dB) after `seconds`.
static inline float block_decay(float seconds) {
    return decibels_to_gain(-60 * BLOCK_SECONDS / maxf(seconds, BLOCK_SECONDS));
}
