// A piece of music, with every repeat written out. docs/sound.md describes the file.
#pragma once

#include "synth/note.h"

typedef struct TuneNote {
    int step;
    Note note;
    Manner manner;
} TuneNote;

typedef struct Tune {
    TuneNote *notes; // in order of step
    int note_count;
    float step_seconds;
    int bar_steps, step_count;
    int loop_step, loop_note; // where it carries on from after the end
} Tune;

// The notes live as long as the arena.
bool tune_read(Arena *arena, TextFile file, const PatchSet *patches, Tune *tune, Error *error);
