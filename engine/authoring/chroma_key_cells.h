// What the parts of the keyer share: the painting, reduced to a cell for each pixel of the plate.
#pragma once

#include <stdbool.h>

#include "gfx/canvas.h"

enum { CELLS = CANVAS_WIDTH * CANVAS_HEIGHT };

// A running mean of colours from 0 to 255.
typedef struct Blend {
    Rgb sum;
    float count;
} Blend;

// One pixel of the plate, and what its block of the source holds.
typedef struct Cell {
    Blend metal, screen;
    float cover;   // the share that is metal
    float showing; // how strongly the glass shows, up to 255: green's lead, or transparency
    Rgb core;      // the pixel in which it shows least
    bool solid;
    bool spills; // the screen showed here, so it may have tinted the metal nearby
    bool visited;
} Cell;

// Beyond the frame, its edge goes on.
static inline int cell_index(int x, int y) {
    return clampi(y, 0, CANVAS_HEIGHT - 1) * CANVAS_WIDTH + clampi(x, 0, CANVAS_WIDTH - 1);
}

static inline int cell_neighbour(int index, int which_of_nine) {
    return cell_index(index % CANVAS_WIDTH + which_of_nine % 3 - 1,
                      index / CANVAS_WIDTH + which_of_nine / 3 - 1);
}

// Makes solid whatever is too thin or too soft to fill half of any block.
void chroma_key_keep_wires(Cell *cells);
