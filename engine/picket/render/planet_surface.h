// The procedural surface of a planet, before lighting.
#pragma once

#include <stdbool.h>

#include "base/batch.h"
#include "gfx/color.h"

// Vectors are in the planet's frame: it is a unit sphere, with its pole along z.
typedef struct PlanetSurface {
    Gradient colors;
    float bands;           // 0 spreads the colours by height, as seas and land; 1 by latitude
    float clouds, craters; // 0 to 1
    bool has_towns, broken;
    Vec3 break_direction; // toward the missing piece
    Vec3 to_sun;
} PlanetSurface;

typedef struct SurfaceSample {
    Rgb color;
    float glow; // emitted light, from towns or cracks
} SurfaceSample;

void planet_surface_sample(SurfaceSample samples[BATCH], const PlanetSurface *surface,
                           const Vec3 points[BATCH]);
