// An OBJ model made into a hull's vertices and faces: in Picket's space, centred, scaled, and cut
// into flat convex faces.
#pragma once

#include "authoring/obj_model.h"

// The directions that a model's nose and top may have in its own file. Opposites are neighbours.
typedef enum Axis { AXIS_X, AXIS_MINUS_X, AXIS_Y, AXIS_MINUS_Y, AXIS_Z, AXIS_MINUS_Z } Axis;
extern const char *const AXIS_NAMES[]; // ends with NULL

static inline bool axes_are_perpendicular(Axis one, Axis other) {
    return one / 2 != other / 2;
}

typedef struct ImportSettings {
    float length; // of the longest side, in metres
    Axis nose, up;
} ImportSettings;

typedef struct ImportedFace {
    const int *corners; // clockwise seen from outside
    int corner_count;
    Material paint;
    const char *material; // or NULL
    bool two_sided;       // its back can be seen
} ImportedFace;

typedef struct ImportedMesh {
    Vec3 *vertices;
    ImportedFace *faces;
    int vertex_count, face_count;
    int decimals; // that the vertices are rounded to
    int dropped;  // how many of the model's faces had no area
    Mesh mesh;    // as the game will load it
} ImportedMesh;

// It lives in the model's arena.
bool imported_mesh_from_obj(ImportedMesh *skin, const ObjModel *obj, ImportSettings fit,
                            Error *error);

Polygon imported_face_polygon(const ImportedMesh *skin, const ImportedFace *face);
MeshBuilder imported_mesh_builder(const ImportedMesh *skin, Arena *arena);
