// Plays tunes, on voices of its own. `Sequencer sequencer = {0}` is silent.
#pragma once

#include "synth/pool.h"
#include "synth/tune.h"

typedef struct Sequencer {
    // Set this at any time. Another tune takes over at the next bar line; NULL fades out.
    const Tune *wanted;

    const Tune *tune;
    int next_step, next_note;
    float wait; // seconds until the next step
    Slope volume;
    Pool pool;
} Sequencer;

void sequencer_render(Sequencer *sequencer, const Chip *chip, Block *block);
