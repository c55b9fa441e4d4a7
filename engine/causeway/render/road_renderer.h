// A road and what drives on it, drawn row by row from the back.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/craft_renderer.h"

typedef struct RoadScene {
    RoadPosition eye; // it looks level, along the road
    Point centre;     // where the road runs to
    double seconds;
    const CraftVisual *craft, *ghost; // either may be NULL
} RoadScene;

// Over whatever is on the canvas.
void road_scene_draw(Canvas *canvas, const Road *road, const Backdrop *world,
                     const RoadScene *scene);
