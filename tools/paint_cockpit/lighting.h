#pragma once

#include "gfx/bitmap.h"
#include "heightmap.h"

// Lights the relief and sets it against a green screen.
Bitmap lighting_photograph(const Relief *relief, Arena *arena);
