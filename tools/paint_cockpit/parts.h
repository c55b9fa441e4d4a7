// The plates, and the parts that they share. Small parts snap to whole plate pixels.
#pragma once

#include "heightmap.h"

// Each builds its plate from the back toward the pilot.
typedef void PlateBuilder(HeightMap *map);
PlateBuilder ahead_build, side_build, astern_build, racer_build;
PlateBuilder lancer_build, lancer_side_build, lancer_astern_build;
PlateBuilder bomber_build, bomber_side_build, bomber_astern_build;
PlateBuilder side_seat_build, astern_seat_build; // every ship has the same seat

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

// The wells of all the instruments in the view ahead.
void part_instrument_wells(HeightMap *map);

// The light that a screen throws on what is round it.
void part_screen_glow(HeightMap *map, Rect screen);

void part_tape(HeightMap *map, Point from, Point to, float height);

// Leather cushions, rolled over an edge and stitched along it.
void part_padding(HeightMap *map, Rect run, int cushions, float height);

// A hooded lamp that shines downward.
void part_map_light(HeightMap *map, Point at, float height);

// The striped side and the lid of a console. `slope` is the side's: positive if it faces right.
void part_console_case(HeightMap *map, Quad side, Quad lid, float height, float slope);

void part_grille(HeightMap *map, Rect rect);

// The screen that shows a line of text while the player looks left, right or astern.
void part_side_view_strip(HeightMap *map, float height);

// A canopy beam that bends at each joint. `along`, `from` and `to` count joints. `across` runs from
// 0 at the outer edge to 1 at the inner edge.
typedef struct Beam {
    Point joints[SHAPE_MAX_CORNERS / 2][2]; // outer, inner
    int count;
    float height;
} Beam;

Point beam_point(const Beam *beam, float along, float across);
void beam_build(HeightMap *map, const Beam *beam);
void beam_rivets(HeightMap *map, const Beam *beam, float from, float to, int count);
void beam_holes(HeightMap *map, const Beam *beam, float from, float to, int count);
void beam_stripes(HeightMap *map, const Beam *beam, float from, float to);
void beam_conduit(HeightMap *map, const Beam *beam, float from, float to);
void beam_collar(HeightMap *map, const Beam *beam, int joint, float reach);
