// An ADSR envelope, with a linear attack and an exponential decay and release.
#pragma once

#include <stdbool.h>

#define ENVELOPE_WHOLE_FALL 1.1f // a fall ends at -66 dB, so it takes this many times its seconds

typedef struct EnvelopeShape {
    float attack;         // seconds to reach full level
    float decay, release; // seconds to fall by 60 dB
    float sustain;        // where the decay ends, 0 to 1
} EnvelopeShape;

typedef enum EnvelopeStage { ENVELOPE_ATTACK, ENVELOPE_DECAY, ENVELOPE_RELEASE } EnvelopeStage;

typedef struct Envelope {
    EnvelopeStage stage;
    float level; // 0 to 1
    float attack_step, decay_factor, sustain, release_factor;
} Envelope;

Envelope envelope_start(EnvelopeShape shape);
void envelope_release(Envelope *envelope);

// Advances by one block and returns the new level.
float envelope_step(Envelope *envelope);

bool envelope_is_over(const Envelope *envelope);
