// The synth as a game sees it: one tune, effects that play through, and effects that are held.
//
// Nothing here allocates or locks. The output depends only on which calls came before which
// frame, and never on how the frames are split between calls. Tunes and effects are not copied.
#pragma once

#include <stdint.h>

#include "synth/effect.h"
#include "synth/tune.h"

enum { MIXER_SLOTS = 6 };

typedef struct Mixer Mixer;

Mixer *mixer_new(Arena *arena);

// The tune loops. It takes over from another at the next bar line; NULL fades to silence.
void mixer_set_tune(Mixer *mixer, const Tune *tune);

void mixer_play(Mixer *mixer, const Effect *effect, Manner manner);

// Starts the effect and keeps its keys down; if the slot holds it already, glides to the manner.
// Each slot has voices of its own, so nothing can cut it off.
void mixer_hold(Mixer *mixer, int slot, const Effect *effect, Manner manner);
void mixer_release(Mixer *mixer, int slot);

// Writes `frames` pairs of samples, left first, at SYNTH_RATE. No peak reaches -1 dBFS.
void mixer_render(Mixer *mixer, int16_t *stereo, int frames);
