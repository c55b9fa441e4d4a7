// Flat shading: the colour of a face under a sun, fill light, point lights and haze.
#pragma once

#include "base/batch.h"
#include "geom/mesh.h"
#include "gfx/color.h"

enum { LIGHT_MAX_POINTS = 12 };

// A local light, such as a fire or a welding arc.
typedef struct PointLight {
    Vec3 at;
    float reach; // metres
    Rgb color;
} PointLight;

typedef struct SceneLighting {
    Vec3 to_sun; // a unit vector
    Rgb sun;
    Rgb fill; // ambient light, which reaches the shadowed side too
    Rgb haze;
    float haze_distance; // metres at which a face is half haze; 0 for no haze
    PointLight points[LIGHT_MAX_POINTS];
    int point_count;
} SceneLighting;

// A batch of faces to shade, in world space.
typedef struct ShadeBatch {
    int color[BATCH], glows[BATCH];
    Vec3Batch centre, normal;
    float radius[BATCH];
    int count;
} ShadeBatch;

// When the list is full, keeps the lights that look largest from `eye`.
void light_add_point(SceneLighting *light, PointLight point, Vec3 eye);

static inline void shade_batch_add(ShadeBatch *batch, const Face *face, Pose pose) {
    int i = batch->count++;
    batch->color[i] = face->material.color;
    batch->glows[i] = face->material.glows;
    batch_set(&batch->centre, i, pose_to_world(pose, face->centre));
    batch_set(&batch->normal, i, basis_to_world(pose.basis, face->plane.normal));
    batch->radius[i] = face->radius;
}

void light_shade(Pixel colors[BATCH], const SceneLighting *light, const ShadeBatch *batch,
                 Vec3 eye);
