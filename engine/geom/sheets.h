// Lists of things to paint, and cutting them at a plane without losing their order.
#pragma once

#include "geom/mesh.h"

// A point, a line, or all or part of a face.
typedef struct Sheet {
    const Vec3 *corners;
    int corner_count;
    int body;         // whose it is
    const Face *face; // NULL for a point or a line
    struct Sheet *next;
} Sheet;

typedef struct Sheets {
    Sheet *first, *last;
} Sheets;

void sheets_add(Sheets *sheets, Sheet *sheet);
void sheets_join(Sheets *sheets, Sheets more);

// Takes out and returns what lies behind the plane by more than `thickness`.
Sheets sheets_cut_behind(Sheets *sheets, Plane plane, float thickness, Arena *arena);
