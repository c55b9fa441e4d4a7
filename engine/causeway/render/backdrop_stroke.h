// A stroke of paint: a shape in a box, coloured from a gradient and roughened by noise.
// docs/modding/causeway-worlds.md says what each field does. Places and sizes are in a cel's
// pixels.
#pragma once

#include "base/json.h"
#include "causeway/render/backdrop_image.h"

enum { STROKE_MAX_PROFILE = 32 };
#define STROKE_MAX_COORDINATE 4000.0f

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

// Noise that repeats with the cel, so that a cel can wrap round with no seam.
typedef struct TilingNoise {
    Point period; // the cel's size
    int columns, rows, octaves, seed;
    float sharp; // 0 is rolling, and 1 is creased into crests
} TilingNoise;

typedef struct Stroke {
    StrokeShape shape;
    BlendMode blend;
    Point centre, half; // of its box; a negative half turns it over
    float tilt;         // radians clockwise
    Gradient colors;
    Rgb shadow;
    Vec3 light; // toward it: right, down, and out of the screen
    float opacity, shading;
    float fade_from, fade_to; // down the box, from 0 to 1; the same for none

    TilingNoise noise, warp_noise, shape_noise;
    float mottle, relief, warp, tatter, tatter_edge;

    // Each of these is for one or two shapes.
    float density, rays, inner, soft, jag;
    int steps, lattice;
    float profile[STROKE_MAX_PROFILE];
    int profile_count;
} Stroke;

// A pixel as a stroke sees it, with the tilt and the warp taken out.
typedef struct StrokePoint {
    Point at;
    float u, v; // across and down the box, from -1 to 1
} StrokePoint;

// What a shape has at a spot. All are from 0 to 1.
typedef struct ShapeSample {
    float alpha, tone, shade;
} ShapeSample;

// A list of two numbers.
Point point_read(Json list, float least, float most, Point fallback);

// `area` is what the whole cel covers. Strokes with different seeds have unrelated noise.
Stroke stroke_read(Json json, Rect area, int seed);

// The cel's first column is at x = `left`. Each `variant` has different noise.
void stroke_paint(Stroke stroke, LayerImage *image, int left, int variant);

ShapeSample stroke_sample_shape(const Stroke *stroke, StrokePoint point);

// From 0 to 1.
float tiling_noise_at(const TilingNoise *noise, float x, float y);
