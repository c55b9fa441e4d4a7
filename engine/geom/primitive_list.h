// Lists of things to paint, and cutting them at a plane without losing their order. Everything here
// is in the eye's frame: it is at the origin, looking along +z.
#pragma once

#include <stdint.h>

#include "base/basis.h"
#include "geom/mesh.h"

// A point, a line, or all or part of a face.
typedef struct Sheet {
    Ball ball;
    struct Sheet *next;
    const struct Body *body;
    const Face *face;    // NULL for a point or a line
    const Vec3 *corners; // NULL for a face that is still whole
    int corner_count;
    const struct Glimpse *glimpse; // the painter's own notes on the face
} Sheet;

// A mesh or, with none, a line between two ends, which may be the same point.
typedef struct Body {
    const Mesh *mesh;
    Pose pose;
    Sheet **faces;         // those that may show, in the mesh's order
    const uint16_t *ranks; // how many of them come before each of the mesh's faces, and its end
    Vec3 ends[2];
} Body;
_Static_assert(MESH_MAX_PIECES <= UINT16_MAX, "a rank must hold any count of faces");

typedef struct Sheets {
    Sheet *first, *last;
} Sheets;

static inline void sheets_join(Sheets *sheets, Sheets more) {
    if (more.first) {
        *(sheets->last ? &sheets->last->next : &sheets->first) = more.first;
        sheets->last = more.last;
    }
}

static inline void sheets_add(Sheets *sheets, Sheet *sheet) {
    sheet->next = NULL;
    sheets_join(sheets, (Sheets){sheet, sheet});
}

void sheet_outline(Polygon *outline, const Sheet *sheet);

// Takes out and returns what lies behind the plane by more than `thickness`.
Sheets sheets_cut_behind(Sheets *sheets, Plane plane, float thickness, Arena *arena);
