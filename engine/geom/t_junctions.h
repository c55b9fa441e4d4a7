// Where one face's corner lies along another's edge, as it does wherever a BSP plane cuts only one
// of two neighbours, rounding to pixels opens a crack. Welding adds that corner to the edge.
// A mesh that runs out of steps keeps the rest of its cracks.
#pragma once

#include "geom/mesh.h"

void mesh_fix_t_junctions(Mesh *mesh, Arena *arena);
