// Finds which of a mesh's faces may cover the middle of a pixel. Of a great hull far off, that is
// about one in five, and only those need be put in order.
#pragma once

#include "geom/sheets.h"
#include "gfx/frustum.h"

typedef struct Glimpse {
    Point corners[4];
    float nearest; // its depth
    bool exact;    // filling those corners is as good as filling the face
} Glimpse;

typedef struct Sieve {
    const Camera *camera;
    Rect clip;
    Frustum frustum;
} Sieve;

// Sets the body's faces and ranks. It must stay where it is for as long as they are used.
void sieve_faces(const Sieve *sieve, Body *body, Arena *arena);
