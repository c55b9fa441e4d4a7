// A fixed set of voices, with voice stealing. `VoicePool pool = {0}` is
// ready.
#pragma once

#include "synth/voice.h"

enum { POOL_VOICES = 32 };

typedef struct VoicePool {
    Voice voices[POOL_VOICES];
    Random random; // for jitter
} VoicePool;

// With no voice free, the note steals the quietest voice, or is dropped if it is quieter still.
void voice_pool_play(VoicePool *pool, Note note, PlayParams params);

void voice_pool_set_params(VoicePool *pool, PlayParams params);
void voice_pool_release(VoicePool *pool);

// Adds the next block of every voice.
void voice_pool_mix(VoicePool *pool, const Lfo *lfo, AudioBlock *block);
