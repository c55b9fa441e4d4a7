// A body at real coordinates, drawn as a shaded disc.
#pragma once

#include "gfx/solid.h"

enum { GRADIENT_MOST_STOPS = 16 };

typedef struct Gradient {
    Rgb stops[GRADIENT_MOST_STOPS];
    int count;
} Gradient;

typedef struct Planet {
    Vec3 position;
    float radius;
    Basis axes; // forward is the pole
    Gradient surface;
    float bands;  // 0 lays the colours out by height, as seas and land; 1 by latitude
    float clouds; // 0 to 1
    Rgb air;      // the bright limb
    Rgb lights;   // on the night side of its coasts

    Gradient ring;                // inner edge first; dark is thin; no stops, no ring
    float ring_inner, ring_outer; // in radii
} Planet;

void planet_draw(Canvas *canvas, const Camera *camera, const Light *light, const Planet *planet);
