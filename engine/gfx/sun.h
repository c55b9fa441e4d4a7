// The star that lights a place.
#pragma once

#include "gfx/billboard.h"
#include "gfx/light.h"

// Its direction is the light's.
typedef struct Sun {
    float radius;  // radians
    Gradient disc; // from limb to middle
    Rgb glare;
    float rays; // their length, in radians
    Billboard *billboard;
} Sun;

// Its disc shows through `clouds`, and its rays by the share `transparency`.
void sun_draw(Canvas *canvas, const Camera *camera, const Sun *sun, const Light *light,
              const CloudMask *clouds, float transparency);
