// The game draws only the fronts of faces, which is enough for a solid that is closed and the right
// way out. A sheet, or a room that faces inward, needs its backs too.
#pragma once

#include "authoring/obj_to_hull.h"

// Marks each face whose back can be seen from somewhere outside.
void mark_two_sided_faces(ImportedMesh *skin);
