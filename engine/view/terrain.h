// What lies on the face of a planet, before any light falls on it.
#pragma once

#include <stdbool.h>

#include "gfx/cube_map.h"

// Vectors are in the planet's frame: it is a unit ball, with its pole along z.
typedef struct Terrain {
    Gradient colors;
    float bands;           // 0 lays the colours out by height, as seas and land; 1 by latitude
    float clouds, craters; // 0 to 1
    bool broken;
    Vec3 wound; // where, if it is
    Vec3 to_sun;
    CubeMap map;
} Terrain;

// `extra` is how much light of its own it gives there: towns or, if it is broken, cracks.
Tint terrain_at(const Terrain *terrain, Vec3 point);
