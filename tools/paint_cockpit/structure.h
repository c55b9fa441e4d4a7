// The larger parts that more than one plate is built from.
#pragma once

#include "heightmap.h"

// A black hollow for an instrument.
void structure_well(Relief *relief, Shape well, float height);

// Leather cushions, rolled over an edge and stitched along it.
void structure_padding(Relief *relief, Rect run, int cushions, float height);

// Hooded, so that it shines down and not in the pilot's eyes.
void structure_map_light(Relief *relief, Point at, float height);

void structure_grille(Relief *relief, Rect rect);

// The screen that a glance's line of text is written on.
void structure_glance_strip(Relief *relief, float height);

// A beam of the canopy that bends at each joint. A place on it is counted along it in joints, and
// across it from 0 at the outer edge to 1 at the edge toward the middle of the frame.
typedef struct Hoop {
    Point joints[SHAPE_MAX_CORNERS / 2][2]; // outer, inner
    int count;
    float height;
} Hoop;

Point hoop_point(const Hoop *hoop, float along, float across);
Shape hoop_band(const Hoop *hoop, float from, float to, float outer, float inner);
void hoop_build(Relief *relief, const Hoop *hoop);
void hoop_rivets(Relief *relief, const Hoop *hoop, float from, float to, int count);
void hoop_holes(Relief *relief, const Hoop *hoop, float from, float to, int count);
void hoop_livery(Relief *relief, const Hoop *hoop, float from, float to);
void hoop_conduit(Relief *relief, const Hoop *hoop, float from, float to);
void hoop_collar(Relief *relief, const Hoop *hoop, int joint, float reach);
