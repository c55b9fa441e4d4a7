// Plays tunes, on voices of its own. `Sequencer sequencer = {0}` is silent.
#pragma once

#include "synth/tune.h"
#include "synth/voice_pool.h"

typedef struct Sequencer {
    // Set this at any time. Another tune takes over at the next bar line; NULL fades out.
    const Tune *wanted;
    int wanted_way_in; // counts round the tune's

    const Tune *tune;
    int way_in; // until the intro is over, and then 0
    int next_step, next_note;
    float wait; // seconds until the next step
    Slope volume;
    Pool pool;
} Sequencer;

// See mixer_replace_tune.
void sequencer_replace(Sequencer *sequencer, const Tune *old, const Tune *edition);

void sequencer_render(Sequencer *sequencer, const Chip *chip, Block *block);
