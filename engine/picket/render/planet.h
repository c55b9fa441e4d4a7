// A planet, moon or rock. It has a position in the world, and is drawn as a billboard.
#pragma once

#include "gfx/celestial_billboard.h"
#include "gfx/light.h"

typedef struct Planet {
    Vec3 position;
    float radius;
    Basis axes; // forward is the pole

    Gradient colors;
    float bands;           // 0 spreads the colours by height, as seas and land; 1 by latitude
    float clouds, craters; // 0 to 1
    bool has_towns, broken;
    Vec3 break_direction; // toward the missing piece, in the planet's axes
    Rgb air;              // the atmosphere's colour
    Rgb lights;           // the colour of towns at night or, if the planet is broken, of its cracks
    float rough;          // 0 for a smooth sphere

    Gradient ring;                // inner edge first; dark is translucent; no stops means no ring
    float ring_inner, ring_outer; // in radii

    Billboard *billboard;
} Planet;

void planet_draw(Canvas *canvas, const Camera *camera, const SceneLighting *light,
                 const Planet *planet);
