// What lies on the face of a planet, before any light falls on it.
#pragma once

#include <stdbool.h>

#include "base/batch.h"
#include "gfx/color.h"

// Vectors are in the planet's frame: it is a unit ball, with its pole along z.
typedef struct PlanetSurface {
    Gradient colors;
    float bands;           // 0 lays the colours out by height, as seas and land; 1 by latitude
    float clouds, craters; // 0 to 1
    bool settled, broken;
    Vec3 wound; // where, if it is
    Vec3 to_sun;
} PlanetSurface;

typedef struct SurfaceSample {
    Rgb color;
    float glow; // how much light of its own it gives: towns or, if it is broken, cracks
} SurfaceSample;

void planet_surface_sample(SurfaceSample samples[BATCH], const PlanetSurface *surface,
                           const Vec3 points[BATCH]);
