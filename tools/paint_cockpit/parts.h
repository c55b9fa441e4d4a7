// Parts that several plates use. The small parts are snapped to whole plate pixels.
#pragma once

#include "heightmap.h"

void part_rivet(HeightMap *map, Point near);
void part_bolt(HeightMap *map, Point near);
void part_lamp(HeightMap *map, Rect rect, const Material *lens);
void part_key(HeightMap *map, Rect rect, const Material *cap);
void part_switch(HeightMap *map, int x, int y, bool up);
void part_knob(HeightMap *map, Point centre, float radius, float angle);
void part_dial(HeightMap *map, Point centre, float radius, float angle);
void part_hazard(HeightMap *map, Quad quad, int stripes);
void part_stencil(HeightMap *map, int x, int y, const char *text, const Material *paint);

// Paints the pixels marked '#'. Spaces separate the rows.
void part_decal(HeightMap *map, int x, int y, const char *rows, const Material *paint);

// A hose or a wire along a Bezier curve. A wire has 0 ribs.
typedef struct Cable {
    Point curve[4];
    const Material *material;
    float radius, height;
    int ribs;
} Cable;
void part_cable(HeightMap *map, Cable cable);

// A black hollow for an instrument.
void part_well(HeightMap *map, Shape well, float height);

// Leather cushions, rolled over an edge and stitched along it.
void part_padding(HeightMap *map, Rect run, int cushions, float height);

// A hooded lamp that shines downward.
void part_map_light(HeightMap *map, Point at, float height);

void part_grille(HeightMap *map, Rect rect);

// The screen that shows a line of text while the player looks left, right or astern.
void part_glance_strip(HeightMap *map, float height);

// A canopy beam that bends at each joint. `along`, `from` and `to` count joints. `across` runs from
// 0 at the outer edge to 1 at the inner edge.
typedef struct Beam {
    Point joints[SHAPE_MAX_CORNERS / 2][2]; // outer, inner
    int count;
    float height;
} Beam;

Point beam_point(const Beam *beam, float along, float across);
Shape beam_band(const Beam *beam, float from, float to, float outer, float inner);
void beam_build(HeightMap *map, const Beam *beam);
void beam_rivets(HeightMap *map, const Beam *beam, float from, float to, int count);
void beam_holes(HeightMap *map, const Beam *beam, float from, float to, int count);
void beam_stripes(HeightMap *map, const Beam *beam, float from, float to);
void beam_conduit(HeightMap *map, const Beam *beam, float from, float to);
void beam_collar(HeightMap *map, const Beam *beam, int joint, float reach);
