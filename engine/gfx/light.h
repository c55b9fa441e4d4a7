// What colour a flat face is, under a sun.
#pragma once

#include "base/batch.h"
#include "geom/mesh.h"
#include "gfx/color.h"

enum { LIGHT_MAX_FLARES = 12 };

// Something near that lights what is round it: a fire, or a welder's arc.
typedef struct PointLight {
    Vec3 at;
    float reach; // metres
    Rgb color;
} PointLight;

typedef struct Light {
    Vec3 to_sun; // a unit vector
    Rgb sun;
    Rgb fill; // reaches the shadowed side too
    Rgb haze;
    float haze_distance; // at which a face is half lost in it; 0 for none
    PointLight points[LIGHT_MAX_FLARES];
    int point_count;
} Light;

// A batch of faces, where they stand in the world.
typedef struct ShadeBatch {
    int color[BATCH], glows[BATCH];
    Vec3Batch middle, normal;
    float radius[BATCH];
    int count;
} ShadeBatch;

// Of more than there is room for, keeps those that look largest from `eye`.
void light_add_point(Light *light, PointLight flare, Vec3 eye);

static inline void shade_batch_add(ShadeBatch *batch, const Face *face, Pose pose) {
    int i = batch->count++;
    batch->color[i] = face->paint.color;
    batch->glows[i] = face->paint.glows;
    batch_set(&batch->middle, i, pose_to_world(pose, face->middle));
    batch_set(&batch->normal, i, basis_to_world(pose.basis, face->plane.normal));
    batch->radius[i] = face->radius;
}

void light_shade(Pixel colors[BATCH], const Light *light, const ShadeBatch *batch, Vec3 eye);
