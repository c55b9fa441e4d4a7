// Everything that is infinitely far away: the void, clouds, stars and the sun.
#pragma once

#include "gfx/celestial_billboard.h"
#include "gfx/light.h"

enum { SKY_MAX_CLOUDS = 6 };

// A nebula, which lies along a circle round its pole. It either glows, or is a solid, sunlit bank.
typedef struct Cloud {
    Rgb color;
    Vec3 pole;
    float angle;
    float circle_cos, circle_sin; // of `angle`, which is from the pole to the circle
    float width;                  // as a sine: 1 reaches from a great circle to the poles
    float grain;                  // higher gives smaller wisps
    float cover;                  // 0 only adds light; 1 hides everything behind
    Rgb edge;                     // the colour of a bank's sunlit edges
} Cloud;

// The sun's direction is in the sky's SceneLighting.
typedef struct Sun {
    float radius;  // radians
    Gradient disc; // from the edge to the centre
    Rgb glare;
    float rays; // the length of the spikes, in radians
    Billboard *billboard;
} Sun;

typedef struct Sky {
    Rgb void_color;
    Cloud clouds[SKY_MAX_CLOUDS]; // farthest first
    int cloud_count;
    const Vec3 *stars; // unit directions, brightest first
    int star_count;
    SceneLighting light;
    Sun sun;
    Texel *backdrop; // a cube map of the void, the glare and the clouds
} Sky;

// Allocates the sky's textures. Call it before sky_draw.
void sky_prepare(Sky *sky, Arena *arena);

// Fills the whole clip rectangle. `stretch`, from 0 to 1, draws the stars as streaks that radiate
// from straight ahead.
void sky_draw(Canvas *canvas, const Camera *camera, const Sky *sky, float stretch);
