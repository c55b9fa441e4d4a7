// Flat faces in a road's space, as they reach the canvas: through haze, and thinned by dither.
//
// Points are in lanes, blocks and rows, with z counted from the eye so that it stays small.
#pragma once

#include "gfx/camera.h"

// In lanes, as they are drawn.
#define LENS_ROW 1.3f
#define LENS_BLOCK 0.6f

enum { LENS_REACH = 34 }; // rows

typedef struct Lens {
    Canvas *canvas;
    Camera camera;
    float eye_x, eye_y;
    Rgb haze;
    float haziness; // from 0 to 1
    float cover;    // the share of pixels that are drawn
    // Round this point, faces are cut away to show what is behind. A radius of 0 cuts nothing.
    Point peephole;
    float peephole_radius;
} Lens;

// Sets the haze and cover for things this many rows from the eye.
void lens_focus(Lens *lens, float rows);

ScreenPoint lens_sight(const Lens *lens, Vec3 point);

// The polygon must be convex.
void lens_polygon(const Lens *lens, const Vec3 *corners, int count, Rgb color);

// An oblong that is square to the axes, by two opposite corners.
void lens_oblong(const Lens *lens, Vec3 from, Vec3 to, Rgb color);

void lens_line(const Lens *lens, Vec3 from, Vec3 to, Rgb color);

// Darkens what is there.
void lens_shade(const Lens *lens, const Vec3 *corners, int count);
