#include "synth/voice_pool.h"

void voice_pool_play(VoicePool *pool, Note note, PlayParams params) {
    Voice *victim = NULL;
    float lowest_priority = note.gain * params.gain;
    for (int i = 0; i < POOL_VOICES; i++) {
        Voice *voice = &pool->voices[i];
        if (voice->state == VOICE_IDLE) {
            victim = voice;
            break;
        }
        float priority = voice_priority(voice);
        if (priority < lowest_priority) {
            lowest_priority = priority;
            victim = voice;
        }
    }
    if (victim) {
        voice_play(victim, note, params);
    }
}

void voice_pool_set_params(VoicePool *pool, PlayParams params) {
    for (int i = 0; i < POOL_VOICES; i++) {
        voice_set_params(&pool->voices[i], params);
    }
}

void voice_pool_release(VoicePool *pool) {
    for (int i = 0; i < POOL_VOICES; i++) {
        voice_release(&pool->voices[i]);
    }
}

void voice_pool_mix(VoicePool *pool, const Lfo *lfo, AudioBlock *block) {
    Voice *audible[POOL_VOICES];
    Operator *modulators[POOL_VOICES];
    int count = 0;
    for (Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++) {
        if (voice->state != VOICE_IDLE && voice_step(voice, lfo, &pool->random)) {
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
