// Binary space partitioning: faces arranged so that one walk visits them back to front.
#pragma once

#include "geom/mesh.h"

// Fills in the mesh's faces and tree, cutting faces where needed. Faces that share a plane keep
// their order, so a later one is a marking on an earlier one.
// Fails if that would take more than MESH_MAX_PIECES or MESH_MAX_STEPS.
bool bsp_build(Mesh *mesh, Arena *arena, const Face *faces, int count, Error *error);

void mesh_fix_t_junctions(Mesh *mesh, Arena *arena);
