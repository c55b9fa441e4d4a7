// The craft as it is seen: a few flat faces, its flames, its shadow and its wreck.
#pragma once

#include "causeway/render/road_camera.h"
#include "causeway/sim/road_collision.h"

typedef struct CraftVisual {
    RoadPosition position;
    float roll, pitch, yaw; // radians: right wing down, nose up, nose right
    float flame;            // 1 is full throttle
    float wreck_seconds;    // seconds; 0 while it is whole
    bool is_ghost;
} CraftVisual;

// `at` is its place in the lens's space.
void craft_draw(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, double seconds);

// Only the part that falls on one tile, whose near left corner is `tile`.
void craft_draw_shadow(const RoadCamera *camera, Vec3 at, Vec3 tile);
