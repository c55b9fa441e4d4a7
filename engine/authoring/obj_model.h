// A Wavefront OBJ model as its files have it: right-handed, in its own units, with faces that run
// anticlockwise seen from outside.
#pragma once

#include "base/error.h"
#include "geom/mesh.h"

enum { OBJ_MAX_CORNERS = 512 }; // of one face

typedef struct ObjVertex {
    double at[3]; // a small model may stand far from its origin
    float rgb[3]; // as the file has them
    int color;    // 0xRGB, or -1 for none
} ObjVertex;

typedef struct ObjMaterial {
    const char *name; // once the model is read, one that a hull could give a colour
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
    ObjMaterial *materials;    // only those that a face uses
    const char **warnings;     // "file:line: cause"
    const char **names_beside; // the files in its folder, once they have been needed
    bool is_from_blender;
    bool had_linear_colors; // which have been converted to sRGB
    int vertex_count, face_count, material_count, warning_count;
} ObjModel;

// Reads the model, and the materials beside it. Trouble with those is only warned of.
bool obj_read(ObjModel *obj, Arena *arena, const char *system_path, Error *error);
