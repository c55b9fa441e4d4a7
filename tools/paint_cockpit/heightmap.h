// The cockpit before it is lit: a height, a slope and a material for each pixel of the source.
// Heights are toward the pilot and, like everything else, in pixels of the finished plate.
#pragma once

#include "gfx/font.h"
#include "materials.h"
#include "shape.h"

enum { SOURCE_WIDTH = 1152, SOURCE_HEIGHT = 720, RELIEF_MAX_GLOWS = 64 };

typedef struct Texel {
    const Material *material; // NULL for glass
    float height;
    Point facing; // how far the surface is turned to the right and downward, as slopes
    float edge;   // 0 to 1: how exposed it is to knocks
} Texel;

// Light that a lamp or a screen throws on what is round it.
typedef struct Glow {
    Point at;
    float height, reach;
    Rgb color;
} Glow;

// Where the sun comes in through the canopy.
typedef struct SunPatch {
    Point centre;
    float reach;
} SunPatch;

typedef struct Relief {
    Texel texels[SOURCE_HEIGHT][SOURCE_WIDTH];
    Glow glows[RELIEF_MAX_GLOWS];
    int glow_count;
    const SunPatch *sun; // the last has no reach
    Font font;
    bool mirrored; // while set, what is placed on the left lands on the right
} Relief;

// The outer `width` of a shape curves up by `rise`, or down into a hollow if that is negative.
typedef struct Bevel {
    float width, rise;
} Bevel;

typedef struct Piece {
    const Material *material;
    float height;
    Point facing;
    Bevel bevel;
} Piece;

// Puts a piece in front of whatever is there.
void relief_lay(Relief *relief, Shape shape, Piece piece);

// The same with a dark gasket round it, which sets it off from other metal and from a bright sky.
void relief_fit(Relief *relief, Shape shape, Piece piece);

// These follow the surface that is already there, and leave glass alone. With no material,
// embossing keeps the one that it finds.
void relief_emboss(Relief *relief, Shape shape, const Material *material, Bevel bevel);
void relief_paint(Relief *relief, Shape shape, const Material *material);
void relief_groove(Relief *relief, Point from, Point to);

void relief_glow(Relief *relief, Glow glow);

// Runs a painter of something on the left twice, for a matching pair.
void relief_both_sides(Relief *relief, void (*paint)(Relief *));

// Where a pixel of the source lies on the plate, and the reverse.
Point relief_place(int column, int row);
const Texel *relief_at(const Relief *relief, Point point);
