// A piece of music, with every repeat expanded. docs/modding/sound.md describes the file.
#pragma once

#include "synth/note.h"

enum { TUNE_MAX_LOOP_ENTRIES = 16 };

typedef struct TuneNote {
    int step;
    Note note;
    PlayParams params;
} TuneNote;

typedef struct Tune {
    TuneNote *notes; // in order of step
    int note_count;
    float step_seconds;
    int bar_steps, step_count;
    // The steps that playback can jump to after the intro. The first is where the loop begins.
    int loop_entries[TUNE_MAX_LOOP_ENTRIES];
    int loop_entry_count;
} Tune;

// The notes live as long as the arena.
bool tune_read(Arena *arena, TextFile file, const PatchSet *patches, Tune *tune, Error *error);

// The length of the intro and one pass of the loop.
float tune_seconds(const Tune *tune);
