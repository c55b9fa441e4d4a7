// Makes a cockpit plate from a large painting on a green screen. docs/modding/cockpit.md gives the
// rules.
#pragma once

#include "gfx/bitmap.h"

typedef struct KeyedPlate {
    Bitmap plate; // the size of the canvas and on its sixteen levels; alpha is 0 or 255
    int orphans;  // pixels of the plate that were specks on the glass or pinholes in the metal
} KeyedPlate;

// Fails if the source, which `name` stands for in the message, is too small or has no glass.
bool chroma_key_plate(KeyedPlate *keyed, Arena *arena, const Bitmap *source, const char *name,
                      Error *error);

// Along one axis, the first source pixel of the block that is averaged into a pixel of the plate.
// Each source pixel belongs to the one block that its middle lies in.
static inline int chroma_key_block_start(int plate_pixel, int plate_size, int source_size) {
    return (2 * plate_pixel * source_size + plate_size - 1) / (2 * plate_size);
}
