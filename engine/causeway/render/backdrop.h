// A world's look: its tune, its road palette, and the layered sky behind the road.
// docs/modding/causeway-worlds.md describes the fields. Lengths in the world are in lanes.
#pragma once

#include "base/files.h"
#include "causeway/render/backdrop_stroke.h"

enum {
    BACKDROP_HORIZON = 70, // y on the canvas
    PARALLAX_MARGIN = 24,  // extra columns on each side of a distant image
    PLANE_SIZE = 256,
    LAYER_MAX_VARIANTS = 4,
};

typedef enum LayerKind { LAYER_DISTANT_IMAGE, LAYER_FLOOR_OR_CEILING, LAYER_SCATTER } LayerKind;

typedef struct ColumnRange {
    int first, end; // `end` is exclusive
} ColumnRange;

// A distant image that faces the camera. World files call it "wall".
typedef struct DistantImageLayer {
    float parallax, drift, sway, pulse;
    ColumnRange painted[CANVAS_HEIGHT]; // the non-empty part of each row
} DistantImageLayer;

// A floor or ceiling, tiled with the image. World files call it "plain".
typedef struct FloorOrCeilingLayer {
    float height, span, turn;
    Point limb;        // the centre of a curved horizon
    float limb_radius; // 0 for a level horizon
} FloorOrCeilingLayer;

// Billboards of the image on both sides of the road.
typedef struct ScatterLayer {
    int count;
    Point across, height, width; // ranges: x is the minimum and y the maximum
    float rise, haziness;
    Rgb haze;
} ScatterLayer;

typedef struct BackdropLayer {
    LayerKind kind;
    int seed;
    Rect area; // the image's bounds, in stroke coordinates
    PaintStroke *strokes;
    int stroke_count;
    LayerImage images[LAYER_MAX_VARIANTS];
    int variants;
    float reach, speed; // for planes and scatters
    union {
        DistantImageLayer distant;
        FloorOrCeilingLayer plane;
        ScatterLayer scatter;
    };
} BackdropLayer;

typedef enum RoadPaletteIndex {
    COLOR_ROAD,
    COLOR_ROAD_OTHER,
    COLOR_EDGE,
    COLOR_BLOCK,
    COLOR_BLOCK_SIDE,
    COLOR_TUNNEL,
    COLOR_HAZE,
    COLOR_ACCENT,
    ROAD_PALETTE_SIZE,
} RoadPaletteIndex;

extern const char *const BACKDROP_COLOR_NAMES[ROAD_PALETTE_SIZE + 1]; // ends with NULL

typedef struct Backdrop {
    Arena *arena;
    const char *tune; // NULL for none
    Pixel palette[ROAD_PALETTE_SIZE];
    Gradient sky;
    BackdropLayer *layers; // farthest first
    int layer_count;
    LayerImage frame; // the compositing buffer; unallocated until the first draw
} Backdrop;

// Keeps `arena`, because the first draw allocates the layers' images from it.
bool backdrop_read(Backdrop *backdrop, Arena *arena, TextFile file, Error *error);

// Fills the canvas's clip rectangle. `eye` is in lanes, blocks and rows.
void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Vec3 eye, double seconds);
