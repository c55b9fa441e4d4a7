// Mixes one tune, one-shot effects and held effects into 16-bit stereo.
//
// Nothing here locks, and only mixer_new allocates. The output depends only on which calls came
// before which frame, never on how the frames are split between calls to mixer_render. A tune must
// stay valid until it is replaced, and a held effect until it is released.
#pragma once

#include <stdint.h>

#include "synth/sound_effect.h"
#include "synth/tune.h"

enum { MIXER_SLOTS = 6 };

typedef struct Mixer Mixer;

Mixer *mixer_new(Arena *arena);

// The tune starts at the current tune's next bar line, and loops. NULL fades to silence. After the
// intro, playback jumps to this one of the tune's `loop_entries`, modulo their count.
void mixer_set_tune(Mixer *mixer, const Tune *tune, int loop_entry);

// Silences the tune that is playing, as quickly as makes no click.
void mixer_cut_tune(Mixer *mixer);

// Stops using `old`. If it is playing, the replacement continues from the same step, or from its
// start if it has no such step. With NULL, the music stops.
void mixer_replace_tune(Mixer *mixer, const Tune *old, const Tune *replacement);

// Plays an effect once. The mixer keeps no pointer to it.
void mixer_play(Mixer *mixer, const SoundEffect *effect, PlayParams params);

// Starts the effect and sustains its notes. If the slot already holds it, glides to the new params.
// Each slot has its own voices, so no other sound can cut it off.
void mixer_hold(Mixer *mixer, int slot, const SoundEffect *effect, PlayParams params);
void mixer_release(Mixer *mixer, int slot);

// Each is a gain from 0 to 1, and starts at 1.
void mixer_set_volumes(Mixer *mixer, float music, float effects);

// Writes `frames` pairs of samples, left first, at SOUND_RATE. No peak reaches -1 dBFS.
void mixer_render(Mixer *mixer, int16_t *stereo, int frames);
