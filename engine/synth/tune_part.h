// A part is what one track plays in one section of a tune. This parses its notation.
#pragma once

#include "synth/tune_tokenizer.h"

enum { PART_MAX_BARS = 64 };

typedef enum NoteDynamic { DYNAMIC_NORMAL, DYNAMIC_SOFT, DYNAMIC_ACCENT } NoteDynamic;

typedef struct PartNote {
    int step, length; // in steps
    float pitch;
    NoteDynamic dynamic;
    bool from_grid;
} PartNote;

typedef struct Part {
    PartNote *notes; // in order of step
    int note_count;
    int step_count;
    int length;   // the last length written, for notes that give none
    int line;     // the last line that added to the part
    bool is_copy; // of a part in another section; new notes replace it
} Part;

// Parses the rest of the line, which must be whole bars. A drum grid's hits get `drum_pitch`.
void part_read(Part *part, Arena *arena, Tokenizer *tokens, int bar_steps, float drum_pitch);

// A copy, transposed by `shift` semitones. Hits in drum grids keep their pitch.
Part part_copy(const Part *part, Arena *arena, int shift);
