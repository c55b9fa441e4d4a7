// Procedural plates, seams and vents on the large faces of a mesh. They are small flat polygons,
// generated as the camera comes near, so that a mesh kilometres long has detail at any range.
#pragma once

#include "geom/depth_sort.h"
#include "gfx/camera.h"

// All or part of a face that has just been painted.
typedef struct PlatedFace {
    Canvas *canvas;
    const Camera *camera;
    const SortObject *object;
    const Face *face;
    const Polygon *outline; // in the camera's frame
    const RowSpans *spans;
    Pixel color;
} PlatedFace;

// A plate appears once it is this many pixels long, or up to twice that. The random spread makes
// plates appear one by one, and not in a wave.
#define PLATING_MIN_PIXELS 7.0f

enum { PLATING_TIERS = 3 };

static inline float plating_length(const Mesh *mesh, int tier) {
    return mesh->plating * (float)(1 << 2 * tier);
}

// Returns false if no plate can show on a face whose closest point is at `nearest`.
static inline bool plating_may_show(const Mesh *mesh, const Face *face, const Camera *camera,
                                    float nearest) {
    float longest = 0;
    for (int tier = 0; tier < PLATING_TIERS; tier++) {
        longest = maxf(longest,
                       plating_length(mesh, tier) * (plating_length(mesh, tier) <= face->radius));
    }
    return !face->material.glows &
           (longest * camera->focal > maxf(nearest, 0) * PLATING_MIN_PIXELS);
}

void plating_draw(const PlatedFace *plated);
