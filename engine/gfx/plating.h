// Plates, seams and vents on the large faces of a hull. They are small flat polygons, made up as
// the eye comes near, so that a hull kilometres long has detail at any range.
#pragma once

#include "geom/order.h"
#include "gfx/camera.h"

// All or part of a face that has just been painted.
typedef struct Plated {
    const Body *body;
    const Face *face;
    const Polygon *outline; // in the camera's frame
    const Spans *spans;
    Pixel color;
} Plated;

void plating_draw(Canvas *canvas, const Camera *camera, const Plated *plated);
