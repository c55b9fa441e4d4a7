// Flat polygon fill. A pixel is drawn if its middle is inside, and one exactly on an edge goes to
// the polygon on its right or below, so polygons that share an edge neither overlap nor crack.
#pragma once

#include "gfx/canvas.h"

// How far outside the canvas a corner may lie, in pixels.
#define FILL_REACH 8000.0f

// The polygon must be convex, and may wind either way.
void fill_polygon(Canvas *canvas, const Point *corners, int count, Pixel color);
