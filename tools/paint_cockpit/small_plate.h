// Keys a painting as `picket key-plate` does, and saves the plate with a small palette. The file
// is about a third of the size.
#pragma once

#include "gfx/png_bitmap.h"

// Fails if the keyer finds an orphan pixel.
bool small_plate_write(const RgbaBitmap *source, Arena *arena, const char *path,
                       const OverwritableKind *kind, Error *error);
