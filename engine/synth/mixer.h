// The synth as a game sees it: one tune, effects that play through, and effects that are held.
//
// Nothing here allocates or locks. The output depends only on which calls came before which
// frame, and never on how the frames are split between calls. A tune must last until it is
// replaced, and a held effect until it is released; a note that has been played needs neither.
#pragma once

#include <stdint.h>

#include "synth/sound_effect.h"
#include "synth/tune.h"

enum { MIXER_SLOTS = 6 };

typedef struct Mixer Mixer;

Mixer *mixer_new(Arena *arena);

// The tune loops. It takes over from another at the next bar line; NULL fades to silence.
// After its intro it joins its loop by this way in, counting from 0 and round again.
void mixer_set_tune(Mixer *mixer, const Tune *tune, int loop_entry);

// Lets go of `old`. If that is playing, the new edition carries on from the same step, or from its
// top if it has no such step; with NULL, the music stops.
void mixer_replace_tune(Mixer *mixer, const Tune *old, const Tune *replacement);

void mixer_play(Mixer *mixer, const SoundEffect *effect, PlayParams params);

// Starts the effect and keeps its keys down; if the slot holds it already, glides to the manner.
// Each slot has voices of its own, so nothing can cut it off.
void mixer_hold(Mixer *mixer, int slot, const SoundEffect *effect, PlayParams params);
void mixer_release(Mixer *mixer, int slot);

// Each is a gain from 0 to 1, and starts at 1.
void mixer_set_volumes(Mixer *mixer, float music, float effects);

// Writes `frames` pairs of samples, left first, at SYNTH_RATE. No peak reaches -1 dBFS.
void mixer_render(Mixer *mixer, int16_t *stereo, int frames);
