// Reads a Wavefront OBJ model. It stays right-handed and in its own units, and its faces run
// anticlockwise seen from outside.
#pragma once

#include "base/error.h"
#include "geom/mesh.h"

enum { OBJ_MAX_CORNERS = 512 }; // of one face

typedef struct ObjVertex {
    double at[3]; // doubles, because a small model may lie far from its origin
    float rgb[3]; // from 0 to 1, or from 0 to 255
    int color;    // 0xRGB, or -1 for none
} ObjVertex;

typedef struct ObjMaterial {
    const char *name; // obj_read makes it valid as a key in a hull's "colors"
    int line;         // of its first use
    Material paint;
    bool has_color, has_texture;
} ObjMaterial;

typedef struct ObjFace {
    const int *corners; // indices of vertices, from 0
    int corner_count;
    int material; // an index, or -1 for none
} ObjFace;

typedef struct ObjModel {
    const char *path;
    Arena *arena;
    ObjVertex *vertices;
    ObjFace *faces;
    ObjMaterial *materials;     // only those that a face uses
    Error *warnings;            // "file:line: cause"
    const char **sibling_files; // the files in the model's folder; listed on first use
    bool is_from_blender;
    bool had_linear_colors; // which have been converted to sRGB
    int vertex_count, face_count, material_count, warning_count;
} ObjModel;

// Also reads the MTL files in the model's folder. A problem with an MTL file is only a warning.
bool obj_read(ObjModel *obj, Arena *arena, const char *system_path, Error *error);
