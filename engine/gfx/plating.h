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

// A plate appears when it is this many pixels long, or up to twice that, so that they come one by
// one and not as a wave.
#define PLATING_LEAST_PIXELS 7.0f

// False if no plate could show on a face that comes no nearer than this.
static inline bool plating_reaches(const Mesh *mesh, const Face *face, const Camera *camera,
                                   float nearest) {
    return (mesh->plating > 0) & !face->paint.glows & (face->radius >= mesh->plating) &
           (face->radius * camera->focal > nearest * PLATING_LEAST_PIXELS);
}

void plating_draw(Canvas *canvas, const Camera *camera, const Plated *plated);
