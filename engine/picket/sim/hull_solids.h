// The solids that a hull's shapes are made of: boxes, beams, marks, slabs, lofts and plain faces.
#pragma once

#include "picket/sim/hull_shapes.h"

// The keys of a shape that solids_read uses.
#define SOLIDS_KEYS                                                                                \
    "box", "beam", "mark", "slab", "thickness", "edge", "loft", "section", "front", "back",        \
        "vertices", "faces"

typedef struct Palette {
    const char *names[HULL_MAX_COLORS + 1];
    Material paints[HULL_MAX_COLORS];
    int count;
} Palette;

// What a shape inherits from the groups around it.
typedef struct ShapeContext {
    MeshBuilder *builder;
    const Palette *palette;
    Pose pose; // its axes may be scaled and, when mirrored, right-handed
    Material paint;
} ShapeContext;

// A colour in digits, or by its name in the palette.
Material solids_read_material(const ShapeContext *context, Json color, Material fallback);

// Adds the faces of whichever solids the shape has.
void solids_read(const ShapeContext *context, Json shape);
