// Projects a mesh's faces, culls those that cover no pixel centre, and shades the rest. For a
// large, distant mesh about one face in five is left, and only those need depth sorting.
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
void cull_project_shade_faces(DrawList *draw_list, SortObject *object, Pose pose);
