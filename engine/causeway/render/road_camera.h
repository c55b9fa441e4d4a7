// Projects and draws flat shapes in road space, with distance haze and dithered transparency.
//
// Points are in lanes, blocks and rows. z is measured from the eye, to keep float precision.
#pragma once

#include "gfx/camera.h"

// The drawn size of a row and a block, in lanes.
#define ROW_DRAWN_LENGTH 1.3f
#define BLOCK_DRAWN_HEIGHT 0.6f

enum { DRAW_DISTANCE = 34 }; // rows

typedef struct RoadCamera {
    Canvas *canvas;
    Camera projection;
    float eye_x, eye_y;
    Rgb haze;
    float haziness; // from 0 to 1
    float alpha;    // the fraction of pixels that are drawn
    // A screen circle in which faces are nearly transparent. A radius of 0 disables it.
    Point cutout;
    float cutout_radius;
} RoadCamera;

// Sets the haze and alpha for shapes this many rows from the eye.
void road_camera_set_distance(RoadCamera *camera, float rows);

ScreenPoint road_project(const RoadCamera *camera, Vec3 point);

// The polygon must be convex.
void road_draw_polygon(const RoadCamera *camera, const Vec3 *corners, int count, Rgb color);

// Draws an axis-aligned rectangle, given two opposite corners.
void road_draw_rect(const RoadCamera *camera, Vec3 from, Vec3 to, Rgb color);

void road_draw_line(const RoadCamera *camera, Vec3 from, Vec3 to, Rgb color);

// Darkens the pixels under a convex polygon.
void road_draw_shadow(const RoadCamera *camera, const Vec3 *corners, int count);
