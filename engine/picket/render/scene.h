// Draws a flight from any viewpoint: the sky, ships, shots, particles and dust.
#pragma once

#include "picket/render/effects.h"
#include "picket/render/environment.h"
#include "picket/render/trails.h"

// What is needed to draw a world, besides the world itself.
typedef struct SceneState {
    const Environment *environment;
    Effects effects;
    Trails trails;
} SceneState;

typedef struct SceneParams {
    Viewpoint viewpoint;
    Point centre; // these two are as in Camera
    float focal;
    float between;       // where the frame is between the previous tick (0) and the latest (1)
    float star_stretch;  // as for sky_draw
    bool shows_own_hull; // draws the hull that the viewpoint is inside, without lamps or flames
    bool no_flashes;
} SceneParams;

// Draws within the canvas's clip.
void scene_draw(Canvas *canvas, const SceneState *scene, const World *world, SceneParams params);

static inline Pose scene_pose(const Ship *ship, float between) {
    return pose_lerp(ship->previous_pose, ship->pose, between);
}
