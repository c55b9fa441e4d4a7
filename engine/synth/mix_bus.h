// Makes a sum of voices fit to play: softens its top, takes out its DC, and limits its peaks.
#pragma once

#include "synth/audio_block.h"

// One channel's.
typedef struct Filters {
    float last, before_last; // the low-pass filter's memory
    float offset;            // the DC
} Filters;

typedef struct MixBus {
    float ceiling;
    float volume; // 0 to 1, after the limiter
    Filters filters[CHANNELS];
    AudioBlock held;  // the limiter looks one block ahead
    float held_limit; // the most gain that block can take
    Ramp gain, level; // the limiter's, and the volume's
} MixBus;

void mix_bus_init(MixBus *bus, float ceiling);

// Takes in one block, and adds the one before it to `output`.
void mix_bus_process(MixBus *bus, const AudioBlock *input, AudioBlock *restrict output);
