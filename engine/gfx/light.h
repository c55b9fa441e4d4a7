// What colour a flat face is, under a sun.
#pragma once

#include "geom/mesh.h"
#include "gfx/color.h"

enum { LIGHT_MOST_FLARES = 12 };

// Something near that lights what is round it: a fire, or a welder's arc.
typedef struct Flare {
    Vec3 at;
    float reach; // metres
    Rgb color;
} Flare;

typedef struct Light {
    Vec3 to_sun; // a unit vector
    Rgb sun;
    Rgb fill; // reaches the shadowed side too
    Rgb haze;
    float haze_distance; // at which a face is half lost in it; 0 for none
    Flare flares[LIGHT_MOST_FLARES];
    int flare_count;
} Light;

// A face, where it stands in the world.
typedef struct Facet {
    Paint paint;
    Vec3 middle, normal;
    float radius;
} Facet;

// Of more than there is room for, keeps those that look largest from `eye`.
void light_add_flare(Light *light, Flare flare, Vec3 eye);

Pixel light_shade(const Light *light, Facet facet, Vec3 eye);
