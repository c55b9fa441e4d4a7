// Draws a road and the craft on it, row by row from back to front.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/craft_renderer.h"

typedef struct RoadScene {
    RoadPosition eye; // the camera always looks level along the road
    Point centre;     // the vanishing point, on the canvas
    double seconds;
    const CraftVisual *craft, *ghost; // either may be NULL
} RoadScene;

// Draws over the canvas's contents, so draw the backdrop first.
void road_scene_draw(Canvas *canvas, const Road *road, const Backdrop *world,
                     const RoadScene *scene);

// Chromatic aberration over the whole canvas: red shifts outward and blue inward, by up to a pixel.
void color_fringe_apply(Canvas *canvas);
