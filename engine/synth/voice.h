// A voice is two operators that play one note. A pool shares its voices among notes, by voice
// stealing. `VoicePool pool = {0}` is silent and ready to use.
#pragma once

#include "base/random.h"
#include "synth/note.h"
#include "synth/operator.h"

enum { POOL_VOICES = 32 };

typedef enum VoiceState {
    VOICE_IDLE,
    VOICE_WAITING, // for the note's delay
    VOICE_SOUNDING,
    VOICE_STOLEN, // fading out its previous note before it starts the new one
} VoiceState;

typedef struct Voice {
    VoiceState state;
    Note note;   // its delay and hold count down
    Patch patch; // a copy of the note's, so that a reload cannot free it
    PlayParams params, target_params;
    Operator modulator, carrier;
    float sweep, sweep_factor;
    LevelRamp gains[CHANNELS];
    int fade_blocks_left;
} Voice;

typedef struct VoicePool {
    Voice voices[POOL_VOICES];
    Random random; // for jitter
} VoicePool;

// With no voice free, the note steals the quietest voice, or is dropped if it is quieter still.
void voice_pool_play(VoicePool *pool, Note note, PlayParams params);

// Glides each voice to new params, unless its key has been released.
void voice_pool_set_params(VoicePool *pool, PlayParams params);

// Releases every key. A note that has not started is cancelled.
void voice_pool_release(VoicePool *pool);

// Adds the next block of every voice.
void voice_pool_mix(VoicePool *pool, const Lfo *lfo, AudioBlock *block);
