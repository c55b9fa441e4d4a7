// Draws the visible faces of a road's tiles, the refill signs and the finish gate.
#pragma once

#include "causeway/render/backdrop.h"
#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

typedef struct TileRenderer {
    const Road *road;
    const Pixel *palette; // by BackdropColor
    double eye_z;
    double seconds;
    float tunnel_transparency; // from 0 to 1
} TileRenderer;

// Tiles must be drawn from back to front. The camera's cutout applies only above `cut_above`.
void tiles_draw_tile(const TileRenderer *renderer, const RoadCamera *camera, int lane, int row,
                     float cut_above);

// Draws a bobbing sign over the front of each patch of fuel or oxygen. Call after the row's tiles.
void tiles_draw_signs(const TileRenderer *renderer, const RoadCamera *camera, int row);

void tiles_draw_gate(const TileRenderer *renderer, const RoadCamera *camera);
