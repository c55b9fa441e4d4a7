// Draws the craft: its flat-shaded model, exhaust, shadow and explosion.
#pragma once

#include "causeway/render/road_camera.h"
#include "causeway/sim/road_collision.h"

typedef struct CraftVisual {
    RoadPosition position;
    float roll, pitch, yaw; // radians: right wing down, nose up, nose right
    float flame;            // 1 is full throttle, and more is a boost
    float wreck_seconds;    // since the crash; 0 while the craft is intact
    bool is_ghost;
} CraftVisual;

// `at` is the craft's position with z measured from the eye.
void craft_draw(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, double seconds);

// Draws the part of the shadow that falls on one tile, whose near left corner is `tile`.
void craft_draw_shadow(const RoadCamera *camera, Vec3 at, Vec3 tile);
