#include "synth/sequencer.h"

#define FADE_SECONDS 1.0f

static void start_wanted(Sequencer *sequencer) {
    pool_release(&sequencer->pool);
    sequencer->tune = sequencer->wanted;
    sequencer->next_step = 0;
    sequencer->next_note = 0;
}

static void play_step(Sequencer *sequencer) {
    bool on_bar_line = sequencer->next_step % sequencer->tune->bar_steps == 0;
    if (on_bar_line && sequencer->wanted && sequencer->wanted != sequencer->tune) {
        start_wanted(sequencer);
    }
    const Tune *tune = sequencer->tune;
    while (sequencer->next_note < tune->note_count &&
           tune->notes[sequencer->next_note].step == sequencer->next_step) {
        const TuneNote *next = &tune->notes[sequencer->next_note++];
        pool_play(&sequencer->pool, next->note, next->manner);
    }
    if (++sequencer->next_step == tune->step_count) {
        sequencer->next_step = tune->loop_step;
        sequencer->next_note = tune->loop_note;
    }
    sequencer->wait += tune->step_seconds;
}

static void fade(Sequencer *sequencer, Block *block) {
    float goal = sequencer->wanted ? 1 : 0;
    slope_aim(&sequencer->volume,
              approach(sequencer->volume.to, goal, BLOCK_SECONDS / FADE_SECONDS));
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
            block->samples[channel][frame] *= slope_at(sequencer->volume, frame);
        }
    }
}

void sequencer_render(Sequencer *sequencer, const Chip *chip, Block *block) {
    *block = (Block){0};
    if (!sequencer->tune) {
        if (!sequencer->wanted) {
            return;
        }
        start_wanted(sequencer);
        sequencer->volume.to = 1;
    }
    while (sequencer->wait <= 0) {
        play_step(sequencer);
    }
    sequencer->wait -= BLOCK_SECONDS;
    pool_mix(&sequencer->pool, chip, block);
    fade(sequencer, block);
    if (sequencer->volume.to == 0) {
        *sequencer = (Sequencer){0};
    }
}
