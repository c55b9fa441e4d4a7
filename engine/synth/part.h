// What one track plays in one section of a tune, and the notation that it is written in.
#pragma once

#include "synth/tokenizer.h"

enum { PART_MAX_BARS = 64 };

typedef enum Dynamic { DYNAMIC_NORMAL, DYNAMIC_SOFT, DYNAMIC_ACCENT } Dynamic;

typedef struct PartNote {
    int step, length; // in steps
    float pitch;
    Dynamic dynamic;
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
void part_read(Part *part, Arena *arena, Tokenizer *tokens, int bar_steps, float drum_pitch);

// A borrowed copy, with all but the hits of its drum grids moved by this many semitones.
Part part_borrow(const Part *part, Arena *arena, int shift);
