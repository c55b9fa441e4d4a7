// What is infinitely far away: the void, its clouds, the stars and the sun.
#pragma once

#include "gfx/clouds.h"
#include "gfx/billboard.h"
#include "gfx/light.h"

enum { SKY_MAX_CLOUDS = 6 };

// Its direction is the light's.
typedef struct Sun {
    float radius;  // radians
    Gradient disc; // from limb to middle
    Rgb glare;
    float rays; // their length, in radians
    Billboard *billboard;
} Sun;

typedef struct Sky {
    Rgb void_color;
    Cloud clouds[SKY_MAX_CLOUDS]; // farthest first
    int cloud_count;
    const Vec3 *stars; // unit directions, brightest first
    int star_count;
    Light light;
    Sun sun;
    Texel *backdrop; // a cube map of the void, the glare and the clouds
} Sky;

// Gives it somewhere to keep what is painted.
void sky_prepare(Sky *sky, Arena *arena);

// Covers all that is within the clip. `stretch`, from 0 to 1, draws the stars out from straight
// ahead.
void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch);
