// The game draws only the fronts of faces, which is enough for a shell that is closed and the right
// way out. A sheet, a shell with a hole, or a room that faces inward needs its backs too.
#pragma once

#include "geom/skin.h"

void skin_find_two_sided(Skin *skin);
