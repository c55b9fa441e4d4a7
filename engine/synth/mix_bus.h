// Processes a sum of voices for output, with a low-pass filter, DC removal and a peak limiter.
#pragma once

#include "synth/audio_block.h"

// The filter state of one channel.
typedef struct Filters {
    float last, before_last; // the low-pass filter's memory
    float offset;            // the estimated DC offset
} Filters;

typedef struct MixBus {
    float ceiling; // the highest peak allowed
    float volume;  // 0 to 1, after the limiter
    Filters filters[CHANNELS];
    AudioBlock held;  // the limiter looks one block ahead
    float held_limit; // the most gain that block can take
    Ramp gain, level; // the limiter's gain, and the volume
} MixBus;

void mix_bus_init(MixBus *bus, float ceiling);

// Takes one block, and adds the previous block, processed, to `output`.
void mix_bus_process(MixBus *bus, const AudioBlock *input, AudioBlock *restrict output);
