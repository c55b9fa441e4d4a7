// A sound effect: a few notes, together or in turn. docs/modding/sound.md describes the file.
#pragma once

#include "synth/note.h"

enum { EFFECT_MAX_NOTES = 12 };

typedef struct SoundEffect {
    Note notes[EFFECT_MAX_NOTES];
    int note_count;
    float vary; // each playing is bent at random, by up to this many semitones
} SoundEffect;

extern const JsonField EFFECT_FILE;

// Patches that are written out in the file live as long as the arena.
bool effect_read(Arena *arena, TextFile file, const PatchSet *patches, SoundEffect *effect,
                 Error *error);

// The time until all of its notes are silent.
float effect_seconds(const SoundEffect *effect);
