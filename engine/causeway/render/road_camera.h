// Flat faces in a road's space, as they reach the canvas: through haze, and thinned by dither.
//
// Points are in lanes, blocks and rows, with z counted from the eye so that it stays small.
#pragma once

#include "gfx/camera.h"

// In lanes, as they are drawn.
#define ROW_DRAWN_LENGTH 1.3f
#define BLOCK_DRAWN_HEIGHT 0.6f

enum { DRAW_DISTANCE = 34 }; // rows

typedef struct RoadCamera {
    Canvas *canvas;
    Camera projection;
    float eye_x, eye_y;
    Rgb haze;
    float haziness; // from 0 to 1
    float alpha;    // the share of pixels that are drawn
    // Round this point, faces are cut away to show what is behind. A radius of 0 cuts nothing.
    Point cutout;
    float cutout_radius;
} RoadCamera;

// Sets the haze and cover for things this many rows from the eye.
void road_camera_set_distance(RoadCamera *camera, float rows);

ScreenPoint road_camera_project(const RoadCamera *camera, Vec3 point);

// The polygon must be convex.
void road_camera_polygon(const RoadCamera *camera, const Vec3 *corners, int count, Rgb color);

// An oblong that is square to the axes, by two opposite corners.
void road_camera_rectangle(const RoadCamera *camera, Vec3 from, Vec3 to, Rgb color);

void road_camera_line(const RoadCamera *camera, Vec3 from, Vec3 to, Rgb color);

// Darkens what is there.
void road_camera_shadow(const RoadCamera *camera, const Vec3 *corners, int count);
