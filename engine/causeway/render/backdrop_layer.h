// One layer of a backdrop: a painted cel, and the way that it stands in the world.
// docs/modding/causeway-worlds.md says what each field does. Lengths in the world are in lanes.
#pragma once

#include "causeway/render/backdrop_stroke.h"

enum {
    BACKDROP_HORIZON = 70,
    WALL_MARGIN = 24, // columns painted beyond each side of the frame, for it to slide into
    PLAIN_SIDE = 256,
    LAYER_MAX_VARIANTS = 4,
};

typedef enum LayerKind { LAYER_WALL, LAYER_PLAIN, LAYER_SCATTER } LayerKind;

// Faces the eye from far away.
typedef struct Wall {
    float parallax, drift, sway, pulse;
    struct Extent {
        int first, past;
    } painted[CANVAS_HEIGHT]; // the columns of each row that have anything in them
} Wall;

// A floor or a ceiling, tiled with the cel.
typedef struct Plain {
    float height, span, turn;
    Point limb; // the middle of the circle that its horizon follows, if it has a radius
    float limb_radius;
} Plain;

// Copies of the cel, standing on both sides of the road. Each Point is a least and a most.
typedef struct Scatter {
    int count;
    Point across, height, width;
    float rise, haziness;
    Rgb haze;
} Scatter;

typedef struct Layer {
    LayerKind kind;
    int seed;
    Rect area; // what its strokes' coordinates cover
    Stroke *strokes;
    int stroke_count;
    Cel cels[LAYER_MAX_VARIANTS];
    int variants;
    float reach, speed; // of a plain or a scatter
    union {
        Wall wall;
        Plain plain;
        Scatter scatter;
    };
} Layer;

// Where a backdrop is seen from, and when.
typedef struct Vantage {
    double x, y, z; // from the middle of the road's start
    double seconds;
} Vantage;

// Lays it on the part `clip` of a cel of the canvas's size.
void layer_draw(const Layer *layer, Cel *frame, Rect clip, Vantage vantage);
