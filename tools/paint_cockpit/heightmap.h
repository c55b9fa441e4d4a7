// The cockpit before it is lit: a height, a slope and a material for each pixel of the source
// picture. All lengths are in pixels of the finished plate. Heights increase toward the pilot.
#pragma once

#include "gfx/font.h"
#include "gfx/png_bitmap.h"
#include "materials.h"
#include "shape.h"

enum { SOURCE_WIDTH = 1152, SOURCE_HEIGHT = 720, MAX_LIGHTS = 64 };

typedef struct Texel {
    const Material *material; // NULL for glass
    float height;
    Point slope; // positive when the surface faces right, or down
    float edge;  // 0 to 1: how near a raised edge this is; paint chips off there
} Texel;

// The light from a lamp or a screen.
typedef struct PointLight {
    Point at;
    float height, reach;
    Rgb color;
} PointLight;

// Where the sun comes in through the canopy.
typedef struct SunPatch {
    Point centre;
    float reach;
} SunPatch;

typedef struct HeightMap {
    Texel texels[SOURCE_HEIGHT][SOURCE_WIDTH];
    PointLight lights[MAX_LIGHTS];
    int light_count;
    const SunPatch *sun; // ends with a patch whose reach is 0
    Font font;
    bool mirrored; // while set, what is placed on the left lands on the right
} HeightMap;

// The outer `width` of a shape curves up by `rise`, or down into a hollow if that is negative.
typedef struct Bevel {
    float width, rise;
} Bevel;

typedef struct Surface {
    const Material *material;
    float height;
    Point slope;
    Bevel bevel;
} Surface;

// Draws a surface over whatever is there.
void heightmap_add(HeightMap *map, Shape shape, Surface surface);

// Also draws a dark gasket, which separates the surface from other metal and from a bright sky.
void heightmap_mount(HeightMap *map, Shape shape, Surface surface);

// These three change the existing surface, and leave glass alone. A NULL material keeps the
// existing material.
void heightmap_emboss(HeightMap *map, Shape shape, const Material *material, Bevel bevel);
void heightmap_paint(HeightMap *map, Shape shape, const Material *material);
void heightmap_groove(HeightMap *map, Point from, Point to);

// Changes one material for another, in all that has been built so far.
void heightmap_repaint(HeightMap *map, const Material *from, const Material *to);

void heightmap_add_light(HeightMap *map, PointLight light);

// Calls `paint` twice: once for the left side, and once mirrored for the right.
void heightmap_mirror(HeightMap *map, void (*paint)(HeightMap *));

// Convert from a source pixel to plate coordinates, and back.
Point source_to_plate(int column, int row);
const Texel *heightmap_at(const HeightMap *map, Point point);

// Returns the lit source picture, allocated in `arena`. Defined in lighting.c.
RgbaBitmap heightmap_render(const HeightMap *map, Arena *arena);
