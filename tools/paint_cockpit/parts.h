// The small parts that are fitted all over the cockpit. Most are only a few pixels of the plate
// across, so they are set on whole pixels.
#pragma once

#include "heightmap.h"

void hardware_rivet(Relief *relief, Point near);
void hardware_bolt(Relief *relief, Point near);
void hardware_lamp(Relief *relief, Rect rect, const Material *lens);
void hardware_key(Relief *relief, Rect rect, const Material *cap);
void hardware_switch(Relief *relief, int x, int y, bool up);
void hardware_knob(Relief *relief, Point centre, float radius, float angle);
void hardware_dial(Relief *relief, Point centre, float radius, float angle);
void hardware_hazard(Relief *relief, Face face, int stripes);
void hardware_stencil(Relief *relief, int x, int y, const char *text, const Material *paint);

// Paints the pixels marked '#'. Spaces separate the rows.
void hardware_decal(Relief *relief, int x, int y, const char *rows, const Material *paint);

// It runs along a Bezier curve. A hose has ribs; a wire has none.
typedef struct Cable {
    Point curve[4];
    const Material *material;
    float radius, height;
    int ribs;
} Cable;
void hardware_cable(Relief *relief, Cable cable);
