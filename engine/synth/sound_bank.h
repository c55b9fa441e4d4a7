// Every patch, effect and tune of a game, by name.
#pragma once

#include "synth/sound_effect.h"
#include "synth/tune.h"

typedef struct BankFolders {
    const char *patches, *effects; // of NAME.json
    const char *tunes;             // of NAME.tune
} BankFolders;

typedef struct Bank {
    PatchSet patches;
    const char **effect_names, **tune_names; // each ends with NULL
    Effect *effects;
    Tune *tunes;
    int effect_count, tune_count;
} Bank;

// Reads through base/files.h and stops at the first mistake. The bank lives as long as the arena.
bool bank_read(Bank *bank, Arena *arena, BankFolders folders, Error *error);

// NULL for a name that it does not have.
const Effect *bank_effect(const Bank *bank, const char *name);
const Tune *bank_tune(const Bank *bank, const char *name);
