#include "synth/mixer.h"

#include <assert.h>
#include <string.h>

#include "synth/mix_bus.h"
#include "synth/sequencer.h"

// Music and effects are limited apart, so that no explosion can duck the tune. Together the two
// ceilings come to -1.1 dBFS.
#define MUSIC_CEILING 0.35f
#define EFFECTS_CEILING 0.53f

enum { MAX_GAIN = 16, MAX_BEND = 96, MAX_BRIGHTNESS = 4 };

typedef struct Slot {
    const Effect *effect; // NULL once released
    Pool pool;
} Slot;

struct Mixer {
    Chip chip;
    Sequencer sequencer;
    Pool effects;
    Slot slots[MIXER_SLOTS];
    Bus music_bus, effects_bus;
    Random random;
    int16_t ready[BLOCK_FRAMES][CHANNELS];
    int ready_frames; // how many at the end of `ready` are still to be handed out
};

Mixer *mixer_new(Arena *arena) {
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    bus_init(&mixer->music_bus, MUSIC_CEILING);
    bus_init(&mixer->effects_bus, EFFECTS_CEILING);
    mixer->random = random_stream(0, "vary");
    return mixer;
}

void mixer_set_tune(Mixer *mixer, const Tune *tune, int way_in) {
    mixer->sequencer.wanted = tune;
    mixer->sequencer.wanted_way_in = way_in;
}

void mixer_replace_tune(Mixer *mixer, const Tune *old, const Tune *edition) {
    sequencer_replace(&mixer->sequencer, old, edition);
}

// Clamping also turns NaN into a number. One NaN in a bus's filter would silence it for good.
static Manner within_limits(Manner manner) {
    return (Manner){
        .gain = clampf(manner.gain, 0, MAX_GAIN),
        .pan = clampf(manner.pan, -1, 1),
        .bend = clampf(manner.bend, -MAX_BEND, MAX_BEND),
        .brightness = clampf(manner.brightness, 0, MAX_BRIGHTNESS),
    };
}

void mixer_play(Mixer *mixer, const Effect *effect, Manner manner) {
    manner.bend += random_between(&mixer->random, -effect->vary, effect->vary);
    for (int i = 0; i < effect->note_count; i++) {
        pool_play(&mixer->effects, effect->notes[i], within_limits(manner));
    }
}

void mixer_release(Mixer *mixer, int slot) {
    assert(slot >= 0 && slot < MIXER_SLOTS);
    mixer->slots[slot].effect = NULL;
    pool_release(&mixer->slots[slot].pool);
}

void mixer_hold(Mixer *mixer, int slot, const Effect *effect, Manner manner) {
    assert(slot >= 0 && slot < MIXER_SLOTS);
    Slot *held = &mixer->slots[slot];
    if (held->effect != effect) {
        mixer_release(mixer, slot);
        held->effect = effect;
        for (int i = 0; i < effect->note_count; i++) {
            Note note = effect->notes[i];
            note.hold = INFINITY;
            pool_play(&held->pool, note, within_limits(manner));
        }
    }
    pool_steer(&held->pool, within_limits(manner));
}

void mixer_set_volumes(Mixer *mixer, float music, float effects) {
    mixer->music_bus.volume = clampf(music, 0, 1);
    mixer->effects_bus.volume = clampf(effects, 0, 1);
}

static void render_block(Mixer *mixer) {
    chip_step(&mixer->chip);
    Block music;
    sequencer_render(&mixer->sequencer, &mixer->chip, &music);
    Block effects = {0};
    pool_mix(&mixer->effects, &mixer->chip, &effects);
    for (int slot = 0; slot < MIXER_SLOTS; slot++) {
        pool_mix(&mixer->slots[slot].pool, &mixer->chip, &effects);
    }

    Block mix = {0};
    bus_pass(&mixer->music_bus, &music, &mix);
    bus_pass(&mixer->effects_bus, &effects, &mix);
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            mixer->ready[frame][channel] = (int16_t)(mix.samples[channel][frame] * INT16_MAX);
        }
    }
    mixer->ready_frames = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, int16_t *stereo, int frames) {
    while (frames > 0) {
        if (mixer->ready_frames == 0) {
            render_block(mixer);
        }
        int count = mini(frames, mixer->ready_frames);
        memcpy(stereo, &mixer->ready[BLOCK_FRAMES - mixer->ready_frames],
               (size_t)count * sizeof mixer->ready[0]);
        mixer->ready_frames -= count;
        stereo += count * CHANNELS;
        frames -= count;
    }
}
