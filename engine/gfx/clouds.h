// Far clouds: some glow, and some are solid banks that the sun lights from one side.
#pragma once

#include "gfx/cube_map.h"

// It lies along a circle round its pole.
typedef struct Cloud {
    Rgb color;
    Vec3 pole;
    float radius; // of the circle, in radians
    float width;  // as a sine: 1 reaches from a great circle to the poles
    float grain;  // higher breaks it into smaller wisps
    float cover;  // 0 only adds light; 1 hides all that is behind it
    Rgb edge;     // where one with cover faces the sun
} Cloud;

// Lays the cloud over what is seen along a ray. `extra` is the share of the stars that still shows.
Tint cloud_over(Tint behind, const Cloud *cloud, Vec3 ray, Vec3 to_sun);
