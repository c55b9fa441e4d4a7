// Lists of things to paint, and cutting them at a plane without losing their order. Everything here
// is in the eye's frame: it is at the origin, looking along +z.
#pragma once

#include <stdint.h>

#include "base/basis.h"
#include "geom/mesh.h"

// A point, a line, or all or part of a face.
typedef struct Primitive {
    Sphere sphere;
    struct Primitive *next;
    const struct SortObject *object;
    const Face *face;    // NULL for a point or a line
    const Vec3 *corners; // NULL for a face that is still whole
    int corner_count;
    const struct ProjectedFace *projected; // the painter's own notes on the face
} Primitive;

// A mesh or, with none, a line between two ends, which may be the same point.
typedef struct SortObject {
    const Mesh *mesh;
    Pose pose;
    Primitive **faces; // those that may show, in the mesh's order
    const uint16_t
        *visible_before; // how many of them come before each of the mesh's faces, and its end
    Vec3 ends[2];
} SortObject;
_Static_assert(MESH_MAX_PIECES <= UINT16_MAX, "a rank must hold any count of faces");

typedef struct PrimitiveList {
    Primitive *first, *last;
} PrimitiveList;

static inline void primitive_list_join(PrimitiveList *list, PrimitiveList more) {
    if (more.first) {
        *(list->last ? &list->last->next : &list->first) = more.first;
        list->last = more.last;
    }
}

static inline void primitive_list_add(PrimitiveList *list, Primitive *primitive) {
    primitive->next = NULL;
    primitive_list_join(list, (PrimitiveList){primitive, primitive});
}

void primitive_outline(Polygon *outline, const Primitive *primitive);

// Takes out and returns what lies behind the plane by more than `thickness`.
PrimitiveList primitive_list_split(PrimitiveList *list, Plane plane, float thickness, Arena *arena);
