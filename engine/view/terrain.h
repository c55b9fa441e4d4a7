// What lies on the face of a planet, before any light falls on it.
#pragma once

#include "base/arena.h"
#include "base/vec.h"
#include "gfx/color.h"

enum { GRADIENT_MOST_STOPS = 16 };

typedef struct Gradient {
    Rgb stops[GRADIENT_MOST_STOPS];
    int count;
} Gradient;

typedef struct Terrain {
    Gradient colors;
    float bands;  // 0 lays the colours out by height, as seas and land; 1 by latitude
    float clouds; // 0 to 1
    struct Texel *map;
} Terrain;

typedef struct Ground {
    Rgb color;
    float towns; // 0 to 1
} Ground;

Terrain terrain_new(Arena *arena, Gradient colors, float bands, float clouds);

// `point` is on the unit ball, with the pole along z.
Ground terrain_at(const Terrain *terrain, Vec3 point);
