// Outlines, in pixels of the finished plate. Whole numbers lie on the edges between its pixels, so
// whatever is placed on them comes through the reduction sharp.
#pragma once

#include "gfx/canvas.h"

enum { SHAPE_MAX_CORNERS = 24 };

// Everything within `radius` of a point, a line or a polygon.
typedef struct Shape {
    Point corners[SHAPE_MAX_CORNERS];
    int count;
    float radius;
    float tallness; // of a pixel, when distance is measured
} Shape;

#define POLYGON(...) shape_polygon((Point[]){__VA_ARGS__}, COUNT_OF(((Point[]){__VA_ARGS__})))
Shape shape_polygon(const Point *corners, int count);
Shape shape_box(Rect rect, float rounding);
Shape shape_line(Point from, Point to, float radius);
Shape shape_disc(Point centre, float radius); // round in the window
Shape shape_grown(Shape shape, float by);

// How far inside the outline a point is; negative outside.
float shape_depth(const Shape *shape, Point point);

// A flat face seen in perspective, whose own coordinates run from 0 to 1 across and down it.
typedef struct Face {
    Point top_left, top_right, bottom_right, bottom_left;
} Face;

Point face_point(Face face, float across, float down);
Shape face_part(Face face, float left, float top, float right, float bottom);

Point point_lerp(Point from, Point to, float t);
Rect rect_grown(Rect rect, int across, int down);
