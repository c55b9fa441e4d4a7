// Builds a mesh's BSP tree, which one traversal can visit back to front, and repairs the cracks
// that its cuts leave.
#pragma once

#include "geom/mesh.h"

// Sets the mesh's faces and nodes from its uncut faces. Coplanar faces keep their order, so a later
// one is drawn over an earlier one. Fails beyond MESH_MAX_PIECES or MESH_MAX_STEPS.
bool bsp_build(Mesh *mesh, Arena *arena, Error *error);

// Where a corner of one face lies on the edge of another, rounding to pixels opens a crack. This
// adds the corner to that edge. If the mesh runs out of steps, the remaining cracks stay.
void mesh_fix_t_junctions(Mesh *mesh, Arena *arena);
