// A body at real coordinates, drawn as a shaded disc.
#pragma once

#include "gfx/billboard.h"
#include "gfx/light.h"
#include "picket/render/planet_surface.h"

typedef struct Planet {
    Vec3 position;
    float radius;
    Basis axes; // forward is the pole
    PlanetSurface surface;
    Rgb air;     // the bright limb
    Rgb lights;  // on the night side of its coasts or, if it is broken, in its cracks
    float rough; // 0 for a ball

    Gradient ring;                // inner edge first; dark is thin; no stops, no ring
    float ring_inner, ring_outer; // in radii

    Billboard *billboard;
} Planet;

void planet_draw(Canvas *canvas, const Camera *camera, const Light *light, const Planet *planet);
