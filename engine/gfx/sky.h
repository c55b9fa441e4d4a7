// What is infinitely far away: the void, its clouds, the stars and the sun.
#pragma once

#include "gfx/camera.h"
#include "gfx/clouds.h"
#include "gfx/light.h"

enum { SKY_MOST_CLOUDS = 6 };

// Its direction is the light's.
typedef struct Sun {
    float radius;  // radians
    Gradient disc; // from limb to middle
    Rgb glare;
    float rays; // their length, in radians
} Sun;

typedef struct Sky {
    Rgb void_color;
    Cloud clouds[SKY_MOST_CLOUDS]; // farthest first
    int cloud_count;
    const Vec3 *stars; // unit directions, brightest first
    int star_count;
    Light light;
    Sun sun;
    CubeMap backdrop; // the void, the glare and the clouds
} Sky;

// Covers the whole canvas. `stretch`, from 0 to 1, draws the stars out from straight ahead.
void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch);
