// Two operators playing one note. `Voice voice = {0}` is idle.
#pragma once

#include "base/random.h"
#include "synth/note.h"
#include "synth/operator.h"

typedef enum VoiceState {
    VOICE_IDLE,
    VOICE_WAITING, // for the note's delay
    VOICE_SOUNDING,
    VOICE_YIELDING, // fading out what it was playing, to make way for the note
} VoiceState;

typedef struct Voice {
    VoiceState state;
    Note note;   // its delay and hold count down
    Patch patch; // a copy of the note's, so that the files can be read again while it sounds
    PlayParams params, target_params;
    Operator modulator, carrier;
    float sweep, sweep_factor;
    Ramp gains[CHANNELS];
    int yield_blocks_left;
} Voice;

// A voice that is sounding fades out first, which makes the note a few milliseconds late.
void voice_play(Voice *voice, Note note, PlayParams params);

// The key comes up. A note that has not begun never will.
void voice_release(Voice *voice);

// Glides to a new manner, unless the key is up.
void voice_set_params(Voice *voice, PlayParams params);

// How much a busy voice would be missed: its gain now, or at its peak if that is still to come.
float voice_priority(const Voice *voice);

// Prepares the coming block. If it returns true, render the modulator and then call voice_mix.
bool voice_step(Voice *voice, const Lfo *lfo, Random *random);
void voice_mix(Voice *voice, AudioBlock *block);
