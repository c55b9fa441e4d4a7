// Reads a mesh from JSON: plain faces, boxes, slabs and lofts, placed, mirrored and repeated.
// docs/hulls.md describes them.
#pragma once

#include "base/json.h"
#include "geom/mesh.h"

// The keys of `root` that shapes_read uses.
#define SHAPES_KEYS "colors", "glows", "vertices", "faces", "shapes"
#define SHAPES_REACH 20000.0f // the largest coordinate, in metres

// Fails through the JSON document.
Mesh shapes_read(Json root, Arena *arena);
