// Converts an OBJ model to a hull's vertices and faces: in the game's axes, centred, scaled, and
// split into flat convex faces.
#pragma once

#include "authoring/obj_model.h"

// A direction in the model's own space. Opposite directions are adjacent.
typedef enum ModelAxis {
    AXIS_X,
    AXIS_MINUS_X,
    AXIS_Y,
    AXIS_MINUS_Y,
    AXIS_Z,
    AXIS_MINUS_Z
} ModelAxis;
extern const char *const AXIS_NAMES[]; // ends with NULL

static inline bool axes_are_perpendicular(ModelAxis a, ModelAxis b) {
    return a / 2 != b / 2;
}

typedef struct ImportSettings {
    float length; // of the longest side, in metres
    ModelAxis nose, up;
} ImportSettings;

typedef struct ImportedFace {
    const int *corners; // clockwise seen from outside
    int corner_count;
    Material paint;
    const char *material; // its name, or NULL
    bool two_sided;       // its back can be seen
} ImportedFace;

typedef struct ImportedMesh {
    Vec3 *vertices;
    ImportedFace *faces;
    int vertex_count, face_count;
    int decimals; // the vertices are rounded to this many places
    int dropped;  // how many of the model's faces had no area
    Mesh mesh;    // as the game will load it
} ImportedMesh;

// The result lives in the model's arena. Fails if it has no faces, or exceeds a hull's limits.
bool imported_mesh_from_obj(ImportedMesh *imported, const ObjModel *obj, ImportSettings settings,
                            Error *error);
