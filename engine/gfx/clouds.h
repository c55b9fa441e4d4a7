// Nebulae in the sky. Some only glow, and some are solid banks that the sun lights from one side.
#pragma once

#include "base/vec.h"
#include "gfx/lazy_texture.h"

// A cloud lies along a circle round its pole.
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

// Blends the cloud over the colours seen along a batch of unit rays.
void cloud_blend(TexelColor colors[BATCH], const Cloud *cloud, const Vec3 rays[BATCH], Vec3 to_sun);
