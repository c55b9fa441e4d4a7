// Keeps a camera out of hulls. Unlike sim/obstacles.h, it counts every ship, and works between
// ticks and in a film's world.
#pragma once

#include "picket/sim/world.h"

#define CAMERA_CLEARANCE 2.0f // metres, so that the near plane cuts no face

// The ships as they are drawn in one frame.
typedef struct CameraObstacles {
    const World *world;
    float between;  // as for scene_pose
    ShipId ignored; // with its parts; or NO_SHIP
} CameraObstacles;

// How far from `from` to `to` the first large hull is, from 0 to 1. It is 1 if there is none.
// Small craft pass too quickly to be worth moving for.
float camera_clear_share(CameraObstacles obstacles, Vec3 from, Vec3 to);

// `eye` if it is clear of every hull, or else a point nearby that is. If there is no room beside
// `eye`, it looks on the way to `anchor`.
Vec3 camera_keep_clear(CameraObstacles obstacles, Vec3 eye, Vec3 anchor);
