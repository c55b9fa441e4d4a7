// What part of the world a map shows, and where on the canvas. It has no perspective.
#pragma once

#include "base/basis.h"
#include "geom/polygon.h"
#include "gfx/canvas.h"

typedef struct MapView {
    Rect area;          // may reach beyond the canvas, for a picture that is drawn in tiles
    float pixel_aspect; // a pixel's height over its width
    bool from_side;     // z runs right and y up. From above, x runs right and z up
    Vec3 centre;
    float scale; // metres in a pixel's width
} MapView;

// The world's directions that run to the right, up, and away from the viewer.
Basis map_view_axes(const MapView *view);

Point map_view_project(const MapView *view, Vec3 point);

// The point at that pixel that is as far from the viewer as the centre is.
Vec3 map_view_unproject(const MapView *view, Point pixel);

bool map_view_contains(const MapView *view, Point pixel);

// Magnifies by `factor`, and keeps what is at `pixel` there.
void map_view_zoom(MapView *view, float factor, Point pixel);

// Shows the whole box. The centre's distance from the viewer does not change.
void map_view_fit(MapView *view, Aabb box);

// The smallest of 1, 2, 5, 10, 20, 50 and so on metres that spans this many pixels.
float map_view_round_length(const MapView *view, float pixels);
