#include "synth/envelope.h"

#include "synth/audio_block.h"

#define INAUDIBLE 0.0005f // -66 dB

Envelope envelope_start(EnvelopeShape shape) {
    return (Envelope){
        .stage = ENVELOPE_ATTACK,
        .attack_step = BLOCK_SECONDS / maxf(shape.attack, BLOCK_SECONDS),
        .decay_factor = block_decay(shape.decay),
        .sustain = shape.sustain,
        .release_factor = block_decay(shape.release),
    };
}

void envelope_release(Envelope *envelope) {
    envelope->stage = ENVELOPE_RELEASE;
}

// An exponential never reaches its floor, and would never free its voice, so the tail is cut off.
static float fall(float level, float floor, float factor) {
    float left = (level - floor) * factor;
    return left > INAUDIBLE ? floor + left : floor;
}

float envelope_step(Envelope *envelope) {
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

bool envelope_is_over(const Envelope *envelope) {
    return envelope->stage != ENVELOPE_ATTACK && envelope->level == 0;
}
