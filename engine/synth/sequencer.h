// Plays tunes, using its own voices. `Sequencer sequencer = {0}` is silent.
#pragma once

#include "synth/tune.h"
#include "synth/voice.h"

typedef struct Sequencer {
    // Set this at any time. Another tune takes over at the next bar line; NULL fades out.
    const Tune *wanted;
    int wanted_loop_entry; // modulo the tune's loop_entry_count
    bool is_cut;           // set this to stop `tune` at once; `wanted` then starts from silence

    const Tune *tune;
    int loop_entry; // reset to 0 once the intro is over
    int next_step, next_note;
    float wait; // seconds until the next step
    LevelRamp volume;
    VoicePool pool;
} Sequencer;

// See mixer_replace_tune.
void sequencer_replace(Sequencer *sequencer, const Tune *old, const Tune *replacement);

void sequencer_render(Sequencer *sequencer, const Lfo *lfo, AudioBlock *block);
