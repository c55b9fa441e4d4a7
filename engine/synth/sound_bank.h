// Every patch, effect and tune of a game, by name.
#pragma once

#include "synth/sound_effect.h"
#include "synth/tune.h"

typedef struct SoundBankFolders {
    const char *patches, *effects; // folders of NAME.json
    const char *tunes;             // a folder of NAME.tune
} SoundBankFolders;

typedef struct SoundBank {
    PatchSet patches;
    const char **effect_names, **tune_names; // each ends with NULL
    SoundEffect *effects;
    Tune *tunes;
    int effect_count, tune_count;
} SoundBank;

// Reads through base/files.h and stops at the first error. The bank lives as long as the arena.
bool sound_bank_read(SoundBank *bank, Arena *arena, SoundBankFolders folders, Error *error);

// These return NULL for an unknown name.
const SoundEffect *sound_bank_effect(const SoundBank *bank, const char *name);
const Tune *sound_bank_tune(const SoundBank *bank, const char *name);
