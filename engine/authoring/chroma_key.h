// Removes the green screen from a cockpit painting, and scales it down to a cockpit plate.
// docs/modding/cockpit.md gives the rules.
#pragma once

#include "gfx/png_bitmap.h"

typedef struct KeyedPlate {
    RgbaBitmap plate; // canvas-sized, with 4 bits a channel; alpha is 0 or 255
    int orphans;      // plate pixels that were cleaned up: specks on the glass, and pinholes
} KeyedPlate;

// Fails if the source is too small or has no glass. `name` names the source in the error.
bool chroma_key_plate(KeyedPlate *keyed, Arena *arena, const RgbaBitmap *source, const char *name,
                      Error *error);

// Along one axis, the first source pixel of the block that is averaged into a pixel of the plate.
// Each source pixel belongs to the block that contains its centre.
static inline int chroma_key_block_start(int plate_pixel, int plate_size, int source_size) {
    return (2 * plate_pixel * source_size + plate_size - 1) / (2 * plate_size);
}
