// Plates, seams and vents on the large faces of a hull. They are small flat polygons, made up as
// the eye comes near, so that a hull kilometres long has detail at any range.
#pragma once

#include "geom/depth_sort.h"
#include "gfx/camera.h"

// All or part of a face that has just been painted.
typedef struct PlatedFace {
    const SortObject *object;
    const Face *face;
    const Polygon *outline; // in the camera's frame
    const Spans *spans;
    Pixel color;
} PlatedFace;

// A plate appears when it is this many pixels long, or up to twice that, so that they come one by
// one and not as a wave.
#define PLATING_MIN_PIXELS 7.0f

enum { PLATING_TIERS = 3 };

static inline float plating_length(const Mesh *mesh, int tier) {
    return mesh->plating * (float)(1 << 2 * tier);
}

// False if no plate could show on a face that comes no nearer than this.
static inline bool plating_may_show(const Mesh *mesh, const Face *face, const Camera *camera,
                                    float nearest) {
    float longest = 0;
    for (int tier = 0; tier < PLATING_TIERS; tier++) {
        longest = maxf(longest,
                       plating_length(mesh, tier) * (plating_length(mesh, tier) <= face->radius));
    }
    return !face->paint.glows & (longest * camera->focal > maxf(nearest, 0) * PLATING_MIN_PIXELS);
}

void plating_draw(Canvas *canvas, const Camera *camera, const PlatedFace *plated);
