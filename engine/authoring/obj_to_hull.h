// An OBJ model made into a hull's vertices and faces: in Picket's space, centred, scaled, and cut
// into flat convex faces.
#pragma once

#include "authoring/obj_model.h"

// The directions that a model's nose and top may have in its own file. Opposites are neighbours.
typedef enum Axis { AXIS_X, AXIS_MINUS_X, AXIS_Y, AXIS_MINUS_Y, AXIS_Z, AXIS_MINUS_Z } Axis;
extern const char *const AXIS_NAMES[]; // ends with NULL

static inline bool axes_are_square(Axis one, Axis other) {
    return one / 2 != other / 2;
}

typedef struct Fit {
    float length; // of the longest side, in metres
    Axis nose, up;
} Fit;

typedef struct SkinFace {
    const int *corners; // clockwise seen from outside
    int corner_count;
    Paint paint;
    const char *material; // or NULL
    bool two_sided;       // its back can be seen
} SkinFace;

typedef struct Skin {
    Vec3 *vertices;
    SkinFace *faces;
    int vertex_count, face_count;
    int decimals; // that the vertices are rounded to
    int dropped;  // how many of the model's faces had no area
    Mesh mesh;    // as the game will load it
} Skin;

// It lives in the model's arena.
bool skin_make(Skin *skin, const Obj *obj, Fit fit, Error *error);

Polygon skin_outline(const Skin *skin, const SkinFace *face);
MeshBuilder skin_build(const Skin *skin, Arena *arena);
