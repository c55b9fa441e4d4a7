#include "synth/sequencer.h"

#define FADE_SECONDS 1.0f
#define CUT_SECONDS 0.04f

// Replaces a tune that has been unloaded, while its last notes fade.
static const Tune SILENCE = {
    .step_seconds = 0.1f, .bar_steps = 1, .step_count = 1, .loop_entry_count = 1};

static void seek(Sequencer *sequencer, int step) {
    const Tune *tune = sequencer->tune;
    sequencer->next_step = step;
    sequencer->next_note = 0;
    while (sequencer->next_note < tune->note_count &&
           tune->notes[sequencer->next_note].step < step) {
        sequencer->next_note++;
    }
}

void sequencer_replace(Sequencer *sequencer, const Tune *old, const Tune *replacement) {
    if (sequencer->wanted == old) {
        sequencer->wanted = replacement;
    }
    if (sequencer->tune != old) {
        return;
    }
    sequencer->tune = replacement ? replacement : &SILENCE;
    bool keeps_position = replacement && replacement->bar_steps == old->bar_steps &&
                          sequencer->next_step < replacement->step_count;
    if (!keeps_position) {
        voice_pool_release(&sequencer->pool);
    }
    seek(sequencer, keeps_position ? sequencer->next_step : 0);
}

static void start_wanted(Sequencer *sequencer) {
    voice_pool_release(&sequencer->pool);
    sequencer->tune = sequencer->wanted;
    sequencer->loop_entry = sequencer->wanted_loop_entry;
    seek(sequencer, 0);
}

static void play_step(Sequencer *sequencer) {
    bool on_bar_line = sequencer->next_step % sequencer->tune->bar_steps == 0;
    if (on_bar_line && sequencer->wanted && sequencer->wanted != sequencer->tune) {
        start_wanted(sequencer);
    }
    const Tune *tune = sequencer->tune;
    if (sequencer->loop_entry > 0 && sequencer->next_step == tune->loop_entries[0]) {
        seek(sequencer, tune->loop_entries[sequencer->loop_entry % tune->loop_entry_count]);
        sequencer->loop_entry = 0;
    }
    while (sequencer->next_note < tune->note_count &&
           tune->notes[sequencer->next_note].step == sequencer->next_step) {
        const TuneNote *next = &tune->notes[sequencer->next_note++];
        voice_pool_play(&sequencer->pool, next->note, next->params);
    }
    if (++sequencer->next_step == tune->step_count) {
        seek(sequencer, tune->loop_entries[0]);
    }
    sequencer->wait += tune->step_seconds;
}

static void fade(Sequencer *sequencer, AudioBlock *block) {
    float goal = sequencer->wanted && !sequencer->is_cut ? 1 : 0;
    float seconds = sequencer->is_cut ? CUT_SECONDS : FADE_SECONDS;
    ramp_to(&sequencer->volume, approach(sequencer->volume.to, goal, BLOCK_SECONDS / seconds));
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
            block->samples[channel][frame] *= ramp_at(sequencer->volume, frame);
        }
    }
}

void sequencer_render(Sequencer *sequencer, const Lfo *lfo, AudioBlock *block) {
    *block = (AudioBlock){0};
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
    voice_pool_mix(&sequencer->pool, lfo, block);
    fade(sequencer, block);
    if (sequencer->volume.to == 0) {
        *sequencer = (Sequencer){.wanted = sequencer->wanted,
                                 .wanted_loop_entry = sequencer->wanted_loop_entry};
    }
}
