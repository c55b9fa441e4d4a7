// Finds which of a mesh's faces may cover the middle of a pixel. Of a great hull far off, that is
// about one in five, and only those need be put in order.
#pragma once

#include "geom/depth_sort.h"
#include "gfx/camera.h"
#include "gfx/light.h"

typedef struct ProjectedFace {
    Point corners[4];
    Pixel color;
    bool plain;  // filling those corners is as good as filling the face
    bool plated; // it may be near enough for that
} ProjectedFace;

typedef struct CullParams {
    const Camera *camera;
    Rect clip;
    const Frustum *frustum;
    const Light *light;
    Arena *arena;
} CullParams;

// Sets the body's faces and ranks. It must stay where it is for as long as they are used. `pose` is
// its place in the world.
void cull_faces(const CullParams *params, SortObject *object, Pose pose);
