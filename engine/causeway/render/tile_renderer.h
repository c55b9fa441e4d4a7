// The faces of a road's tiles that the eye can see.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

typedef struct TileRenderer {
    const Road *road;
    const Pixel *palette; // by BackdropColor
    double eye_z;
    double seconds;
    float tunnel_transparency; // the share of each tunnel's shell that is left undrawn
} TileRenderer;

// Whatever is farther, in this row or another, must have been drawn. The lens's peephole cuts only
// what is higher than `cut_above`.
void tiles_draw_tile(const TileRenderer *renderer, const RoadCamera *camera, int lane, int row,
                     float cut_above);

// After the row's tiles.
void tiles_draw_signs(const TileRenderer *renderer, const RoadCamera *camera, int row);

void tiles_draw_gate(const TileRenderer *renderer, const RoadCamera *camera);
