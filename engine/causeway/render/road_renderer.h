// A road and what drives on it, drawn row by row from the back.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/craft_renderer.h"

typedef struct Vista {
    RoadPlace eye; // it looks level, along the road
    Point centre;  // where the road runs to
    double seconds;
    const Racer *craft, *ghost; // either may be NULL
} Vista;

// Over whatever is on the canvas.
void vista_draw(Canvas *canvas, const Road *road, const Backdrop *world, const Vista *vista);
