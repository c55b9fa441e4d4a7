// The faces of a road's tiles that the eye can see.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

typedef struct Paving {
    const Road *road;
    const Pixel *palette; // by BackdropColor
    double eye_z;
    double seconds;
    float sheerness; // the share of each tunnel's shell that is left undrawn
} Paving;

// Whatever is farther, in this row or another, must have been drawn. The lens's peephole cuts only
// what is higher than `cut_above`.
void paving_draw_tile(const Paving *paving, const Lens *lens, int lane, int row, float cut_above);

// After the row's tiles.
void paving_draw_signs(const Paving *paving, const Lens *lens, int row);

void paving_draw_gate(const Paving *paving, const Lens *lens);
