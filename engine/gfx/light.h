// What colour a flat face is, under a sun.
#pragma once

#include "base/batch.h"
#include "geom/mesh.h"
#include "gfx/color.h"

enum { LIGHT_MAX_FLARES = 12 };

// Something near that lights what is round it: a fire, or a welder's arc.
typedef struct Flare {
    Vec3 at;
    float reach; // metres
    Rgb color;
} Flare;

typedef struct Light {
    Vec3 to_sun; // a unit vector
    Rgb sun;
    Rgb fill; // reaches the shadowed side too
    Rgb haze;
    float haze_distance; // at which a face is half lost in it; 0 for none
    Flare flares[LIGHT_MAX_FLARES];
    int flare_count;
} Light;

// A batch of faces, where they stand in the world.
typedef struct Facets {
    int color[BATCH], glows[BATCH];
    Vec3Batch middle, normal;
    float radius[BATCH];
    int count;
} Facets;

// Of more than there is room for, keeps those that look largest from `eye`.
void light_add_flare(Light *light, Flare flare, Vec3 eye);

static inline void facets_add(Facets *facets, const Face *face, Pose pose) {
    int i = facets->count++;
    facets->color[i] = face->paint.color;
    facets->glows[i] = face->paint.glows;
    batch_set(&facets->middle, i, pose_to_world(pose, face->middle));
    batch_set(&facets->normal, i, basis_to_world(pose.basis, face->plane.normal));
    facets->radius[i] = face->radius;
}

void light_shade(Pixel colors[BATCH], const Light *light, const Facets *facets, Vec3 eye);
