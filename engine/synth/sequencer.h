// Plays tunes, on voices of its own. `Sequencer sequencer = {0}` is silent.
#pragma once

#include "synth/tune.h"
#include "synth/voice_pool.h"

typedef struct Sequencer {
    // Set this at any time. Another tune takes over at the next bar line; NULL fades out.
    const Tune *wanted;
    int wanted_loop_entry; // counts round the tune's

    const Tune *tune;
    int loop_entry; // until the intro is over, and then 0
    int next_step, next_note;
    float wait; // seconds until the next step
    Ramp volume;
    VoicePool pool;
} Sequencer;

// See mixer_replace_tune.
void sequencer_replace(Sequencer *sequencer, const Tune *old, const Tune *replacement);

void sequencer_render(Sequencer *sequencer, const Lfo *lfo, AudioBlock *block);
