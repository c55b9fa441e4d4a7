// Binary space partitioning: faces arranged so that one walk visits them back to front.
#pragma once

#include "geom/mesh.h"

// Fills in the mesh's faces and tree, cutting faces where needed. Faces that share a plane keep
// their order, so a later one is a marking on an earlier one.
// Returns false if that would take more than MESH_MOST_PIECES.
bool bsp_build(Mesh *mesh, Arena *arena, const Face *faces, int count);

// Something small that is to take its turn among a mesh's faces.
typedef struct Guest {
    Vec3 at;
    int id; // the caller's own
} Guest;

typedef struct Guests {
    Guest *list; // gets shuffled
    int count;
    void (*visit)(struct Guests cell); // those who share a cell of the tree, in no order
    void *context;
} Guests;

// Visits the faces that are turned toward `eye`, and the guests among them, farthest first.
typedef void FaceVisitor(const Face *face, void *context);
void bsp_walk(const Mesh *mesh, Vec3 eye, FaceVisitor *visit, void *context, Guests guests);
