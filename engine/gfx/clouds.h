// Far clouds: some glow, and some are solid banks that the sun lights from one side.
#pragma once

#include "base/vec.h"
#include "gfx/lazy_texture.h"

// It lies along a circle round its pole.
typedef struct Cloud {
    Rgb color;
    Vec3 pole;
    float angle;
    float circle_cos, circle_sin; // of its angle from the pole
    float width;                  // as a sine: 1 reaches from a great circle to the poles
    float grain;                  // higher breaks it into smaller wisps
    float cover;                  // 0 only adds light; 1 hides all that is behind it
    Rgb edge;                     // where one with cover faces the sun
} Cloud;

// Lays the cloud over what is seen along each of a batch of unit rays.
void cloud_blend(TexelColor colors[BATCH], const Cloud *cloud, const Vec3 rays[BATCH], Vec3 to_sun);
