// What is infinitely far away: the void, its clouds, the stars and the sun.
#pragma once

#include "gfx/camera.h"
#include "gfx/light.h"

enum { SKY_MOST_CLOUDS = 4 };

// A bank of cloud that lies along a great circle.
typedef struct Cloud {
    Rgb color;
    Vec3 pole;
    float width; // 1 reaches the poles
    float grain; // higher breaks it into smaller wisps
} Cloud;

typedef struct Sky {
    Rgb void_color;
    Cloud clouds[SKY_MOST_CLOUDS];
    int cloud_count;
    const Vec3 *stars; // unit directions, brightest first
    int star_count;
    Light light;
    float sun_radius; // radians
} Sky;

// Covers the whole canvas. `stretch`, from 0 to 1, draws the stars out from straight ahead.
void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch);
