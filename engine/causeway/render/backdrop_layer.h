// One layer of a backdrop: a painted cel, and the way that it stands in the world.
// docs/modding/causeway-worlds.md says what each field does. Lengths in the world are in lanes.
#pragma once

#include "causeway/render/backdrop_stroke.h"

enum {
    BACKDROP_HORIZON = 70,
    WALL_MARGIN = 24, // columns painted beyond each side of the frame, for it to slide into
    PLANE_SIZE = 256,
    LAYER_MAX_VARIANTS = 4,
};

typedef enum LayerKind { LAYER_WALL, LAYER_PLANE, LAYER_SCATTER } LayerKind;

// Faces the eye from far away.
typedef struct WallLayer {
    float parallax, drift, sway, pulse;
    struct ColumnRange {
        int first, end;
    } painted[CANVAS_HEIGHT]; // the columns of each row that have anything in them
} WallLayer;

// A floor or a ceiling, tiled with the cel.
typedef struct PlaneLayer {
    float height, span, turn;
    Point limb; // the middle of the circle that its horizon follows, if it has a radius
    float limb_radius;
} PlaneLayer;

// Copies of the cel, standing on both sides of the road. Each Point is a least and a most.
typedef struct ScatterLayer {
    int count;
    Point across, height, width;
    float rise, haziness;
    Rgb haze;
} ScatterLayer;

typedef struct BackdropLayer {
    LayerKind kind;
    int seed;
    Rect area; // what its strokes' coordinates cover
    Stroke *strokes;
    int stroke_count;
    LayerImage images[LAYER_MAX_VARIANTS];
    int variants;
    float reach, speed; // of a plain or a scatter
    union {
        WallLayer wall;
        PlaneLayer plane;
        ScatterLayer scatter;
    };
} BackdropLayer;

// Where a backdrop is seen from, and when.
typedef struct BackdropView {
    double x, y, z; // from the middle of the road's start
    double seconds;
} BackdropView;

// Lays it on the part `clip` of a cel of the canvas's size.
void backdrop_layer_draw(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                         BackdropView view);
