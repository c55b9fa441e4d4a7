// Two operators playing one note. `Voice voice = {0}` is idle.
#pragma once

#include "base/random.h"
#include "synth/note.h"
#include "synth/operator.h"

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
    Ramp gains[CHANNELS];
    int fade_blocks_left;
} Voice;

// A voice that is sounding fades out first, which makes the note a few milliseconds late.
void voice_play(Voice *voice, Note note, PlayParams params);

// Releases the key. A note that has not started is cancelled.
void voice_release(Voice *voice);

// Glides to new params, unless the key has been released.
void voice_set_params(Voice *voice, PlayParams params);

// For voice stealing: the voice's gain now, or at its peak if that is still to come.
float voice_priority(const Voice *voice);

// Prepares the coming block. If it returns true, render the modulator and then call voice_mix.
bool voice_step(Voice *voice, const Lfo *lfo, Random *random);
void voice_mix(Voice *voice, AudioBlock *block);
