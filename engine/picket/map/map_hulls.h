// Draws a hull on a map as a solid, to scale.
#pragma once

#include "geom/mesh.h"
#include "picket/map/map_view.h"

// Every face is a shade of `color`.
void map_hull_draw(Canvas *canvas, const MapView *view, const Mesh *mesh, Pose pose, Pixel color);
