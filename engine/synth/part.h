// What one track plays in one section of a tune, and the notation that it is written in.
#pragma once

#include "synth/tokenizer.h"

enum { PART_MAX_BARS = 64 };

typedef enum Stress { STRESS_PLAIN, STRESS_SOFT, STRESS_ACCENT } Stress;

typedef struct PartNote {
    int step, length; // in steps
    float pitch;
    Stress stress;
    bool from_grid;
} PartNote;

typedef struct Part {
    PartNote *notes; // in order of step
    int note_count;
    int step_count;
    int length;    // the last one written, for the notes that give none
    int line;      // the last that added to it
    bool borrowed; // from another section, until a line of this one replaces it
} Part;

// Adds the rest of the line, which must be whole bars. A drum grid's hits get `drum_pitch`.
void part_read(Part *part, Arena *arena, Words *words, int bar_steps, float drum_pitch);

// A borrowed copy, with all but the hits of its drum grids moved by this many semitones.
Part part_borrow(const Part *part, Arena *arena, int shift);
