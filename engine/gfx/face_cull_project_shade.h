// Finds and shades the faces of a mesh that may cover a pixel centre. For a large, distant mesh
// that is about one face in five, and only those need depth sorting.
#pragma once

#include "gfx/draw_list.h"

typedef struct ProjectedFace {
    Point corners[4];
    Pixel color;
    bool is_simple; // filling `corners` gives the same pixels as filling the face
    bool may_have_plates;
} ProjectedFace;

// Sets the object's `faces` and `visible_before`. The faces point back to the object, so it must
// not move while they are in use. `pose` is the object's pose in the world.
void cull_faces(DrawList *draw_list, SortObject *object, Pose pose);
