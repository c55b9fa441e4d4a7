// Every patch, effect and tune in the game's data and its mods, by name.
#pragma once

#include "synth/sound_effect.h"
#include "synth/tune.h"

#define SOUND_PATCH_FOLDER "assets/sounds/patches"

typedef struct SoundBank {
    Arena arena; // holds this struct too
    PatchSet patches;
    const char **effect_names, **tune_names; // each ends with NULL
    SoundEffect *effects;
    Tune *tunes;
    int tune_count;
} SoundBank;

// Returns NULL at the first error. Freeing NULL does nothing.
SoundBank *sound_bank_read(Error *error);
void sound_bank_free(SoundBank *bank);

// These return NULL for an unknown name.
const SoundEffect *sound_bank_effect(const SoundBank *bank, const char *name);
const Tune *sound_bank_tune(const SoundBank *bank, const char *name);
