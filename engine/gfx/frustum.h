// What a camera can see within a clip, in the camera's frame.
#pragma once

#include "gfx/camera.h"

typedef struct Frustum {
    Plane sides[4]; // facing inward
} Frustum;

Frustum frustum_of(const Camera *camera, Rect clip);

static inline bool frustum_intersects(const Frustum *frustum, Sphere sphere) {
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(frustum->sides); i++) {
        least = minf(least, plane_distance(frustum->sides[i], sphere.centre));
    }
    return least >= -sphere.radius;
}
