// The chroma key's working image: one cell for each pixel of the plate.
#pragma once

#include <stdbool.h>

#include "gfx/canvas.h"

enum { CELL_COUNT = CANVAS_WIDTH * CANVAS_HEIGHT };

// For averaging colours whose channels run from 0 to 255.
typedef struct ColorSum {
    Rgb sum;
    float count;
} ColorSum;

// One pixel of the plate, and what its block of the source holds.
typedef struct ChromaKeyCell {
    ColorSum foreground, screen;
    float coverage;     // the fraction that is foreground
    float key_strength; // up to 255: the excess of green, or the transparency
    Rgb purest;         // the source pixel with the lowest key strength
    bool solid;
    bool spills; // the green screen shows here, and may have tinted the foreground nearby
    bool visited;
} ChromaKeyCell;

// Coordinates outside the plate are clamped to its edge.
static inline int cell_index(int x, int y) {
    return clampi(y, 0, CANVAS_HEIGHT - 1) * CANVAS_WIDTH + clampi(x, 0, CANVAS_WIDTH - 1);
}

static inline int cell_neighbour(int index, int which_of_nine) {
    return cell_index(index % CANVAS_WIDTH + which_of_nine % 3 - 1,
                      index / CANVAS_WIDTH + which_of_nine / 3 - 1);
}

// Makes solid the wires that are too thin or too blurred to fill half of any block.
void chroma_key_keep_wires(ChromaKeyCell *cells);
