#include "synth/voice_pool.h"

#include "synth/modulators.h"

void pool_play(Pool *pool, Note note, Manner manner) {
    Voice *faintest = NULL;
    float least_weight = note.gain * manner.gain;
    for (int i = 0; i < POOL_VOICES; i++) {
        Voice *voice = &pool->voices[i];
        if (voice->state == VOICE_IDLE) {
            faintest = voice;
            break;
        }
        float weight = voice_weight(voice);
        if (weight < least_weight) {
            least_weight = weight;
            faintest = voice;
        }
    }
    if (faintest) {
        voice_play(faintest, note, manner);
    }
}

void pool_steer(Pool *pool, Manner manner) {
    for (int i = 0; i < POOL_VOICES; i++) {
        voice_steer(&pool->voices[i], manner);
    }
}

void pool_release(Pool *pool) {
    for (int i = 0; i < POOL_VOICES; i++) {
        voice_release(&pool->voices[i]);
    }
}

void pool_mix(Pool *pool, const Chip *chip, Block *block) {
    Voice *audible[POOL_VOICES];
    Operator *modulators[POOL_VOICES];
    int count = 0;
    for (Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++) {
        if (voice->state != VOICE_IDLE && voice_step(voice, chip, &pool->random)) {
            audible[count] = voice;
            modulators[count++] = &voice->modulator;
        }
    }
    if (count == 0) {
        return;
    }
    modulators_render(modulators, count);
    for (int i = 0; i < count; i++) {
        voice_mix(audible[i], block);
    }
}
