#pragma once

#include "gfx/canvas.h"

// Colour fringes, as through a cheap lens: red spreads outward and blue inward, by up to a pixel at
// the sides of the frame. It works on the whole canvas.
void color_fringe_apply(Canvas *canvas);
