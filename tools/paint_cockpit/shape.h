// 2D shapes, in pixels of the finished plate. Whole coordinates lie between pixels, so an edge at
// a whole coordinate stays sharp when the picture is scaled down.
#pragma once

#include "gfx/canvas.h"

enum { SHAPE_MAX_CORNERS = 24 };

// Everything within `radius` of a point, a line or a polygon.
typedef struct Shape {
    Point corners[SHAPE_MAX_CORNERS];
    int count;
    float radius;
    float aspect; // a pixel's height over its width, for measuring distance
} Shape;

#define POLYGON(...) shape_polygon((Point[]){__VA_ARGS__}, COUNT_OF(((Point[]){__VA_ARGS__})))
Shape shape_polygon(const Point *corners, int count);
Shape shape_box(Rect rect, float rounding);
Shape shape_rect(int x, int y, int width, int height);
Shape shape_line(Point from, Point to, float radius);
Shape shape_disc(Point centre, float radius); // looks round on the 4:3 display
Shape shape_grown(Shape shape, float by);

// How far inside the outline a point is; negative outside.
float shape_depth(const Shape *shape, Point point);

// A rectangle seen in perspective. Its own coordinates run from 0 to 1, across and down.
typedef struct Quad {
    Point top_left, top_right, bottom_right, bottom_left;
} Quad;

Point quad_point(Quad quad, float across, float down);
Shape quad_part(Quad quad, float left, float top, float right, float bottom);

Point point_lerp(Point from, Point to, float t);
