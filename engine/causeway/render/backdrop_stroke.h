// One paint operation on a backdrop layer: a shape in a box, coloured by a gradient and textured by
// noise. docs/modding/causeway-worlds.md describes the fields. Positions and sizes are in pixels.
#pragma once

#include "base/vec.h"
#include "causeway/render/backdrop_image.h"

enum { STROKE_MAX_PROFILE = 32 };

typedef enum StrokeShape {
    SHAPE_WASH,
    SHAPE_STARS,
    SHAPE_GLOW,
    SHAPE_RING,
    SHAPE_GLOBE,
    SHAPE_RIDGE,
    SHAPE_SPIRE,
    SHAPE_CRACKS,
} StrokeShape;

typedef enum BlendMode { BLEND_OVER, BLEND_ADD, BLEND_INSIDE, BLEND_ERASE } BlendMode;

// Fractal value noise that repeats at the image's edges, so that the image tiles.
typedef struct TilingNoise {
    Point period; // the image's size
    int columns, rows, octaves, seed;
    float sharp; // 0 is smooth, and 1 is ridged
} TilingNoise;

typedef struct PaintStroke {
    StrokeShape shape;
    BlendMode blend;
    Point centre, half; // of the bounding box; a negative half-size flips the shape
    float tilt;         // radians clockwise
    Gradient colors;
    Rgb shadow;
    Vec3 light; // the direction to the light: right, down, and out of the screen
    float opacity, shading;
    float fade_from, fade_to; // 0 is the box's top and 1 its bottom; equal for no fade

    TilingNoise noise, warp_noise, shape_noise;
    float mottle, relief, warp, tatter, tatter_edge;

    // Each of these applies to only one or two shapes.
    float density, rays, inner, soft, jag;
    int steps, lattice;
    float profile[STROKE_MAX_PROFILE];
    int profile_count;
} PaintStroke;

// Paints onto an image whose first column is x = `left`. Each `variant` has different noise.
void stroke_paint(PaintStroke stroke, LayerImage *image, int left, int variant);
