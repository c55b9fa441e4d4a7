#include "shape.h"

#include <assert.h>
#include <string.h>

Shape shape_polygon(const Point *corners, int count) {
    assert(count <= SHAPE_MAX_CORNERS);
    Shape shape = {.count = count, .aspect = 1};
    memcpy(shape.corners, corners, sizeof *corners * (size_t)count);
    return shape;
}

Shape shape_box(Rect rect, float rounding) {
    float left = rect.x + rounding;
    float right = rect.x + rect.width - rounding;
    float top = rect.y + rounding;
    float bottom = rect.y + rect.height - rounding;
    return shape_grown(POLYGON({left, top}, {right, top}, {right, bottom}, {left, bottom}),
                       rounding);
}

Shape shape_rect(int x, int y, int width, int height) {
    return shape_box((Rect){x, y, width, height}, 0);
}

Shape shape_line(Point from, Point to, float radius) {
    return (Shape){{from, to}, 2, radius, 1};
}

Shape shape_disc(Point centre, float radius) {
    return (Shape){{centre}, 1, radius, PIXEL_ASPECT};
}

Shape shape_grown(Shape shape, float by) {
    shape.radius += by;
    return shape;
}

float shape_depth(const Shape *shape, Point point) {
    float nearest = INFINITY; // squared
    bool inside = false;
    for (int i = 0; i < shape->count; i++) {
        Point from = shape->corners[i];
        Point to = shape->corners[(i + 1) % shape->count];
        Point edge = {to.x - from.x, (to.y - from.y) * shape->aspect};
        Point offset = {point.x - from.x, (point.y - from.y) * shape->aspect};
        float along = (offset.x * edge.x + offset.y * edge.y) /
                      maxf(edge.x * edge.x + edge.y * edge.y, 1e-9f);
        along = clampf(along, 0, 1);
        Point gap = {offset.x - edge.x * along, offset.y - edge.y * along};
        nearest = minf(nearest, gap.x * gap.x + gap.y * gap.y);
        if ((from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y) {
            inside = !inside;
        }
    }
    return shape->radius + (inside && shape->count > 2 ? sqrtf(nearest) : -sqrtf(nearest));
}

Point quad_point(Quad quad, float across, float down) {
    return point_lerp(point_lerp(quad.top_left, quad.top_right, across),
                      point_lerp(quad.bottom_left, quad.bottom_right, across), down);
}

Shape quad_part(Quad quad, float left, float top, float right, float bottom) {
    return POLYGON(quad_point(quad, left, top), quad_point(quad, right, top),
                   quad_point(quad, right, bottom), quad_point(quad, left, bottom));
}

Point point_lerp(Point from, Point to, float t) {
    return (Point){lerpf(from.x, to.x, t), lerpf(from.y, to.y, t)};
}
