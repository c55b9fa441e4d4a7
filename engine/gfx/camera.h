// Perspective projection for the canvas's tall pixels, with clipped drawing and frustum tests.
#pragma once

#include "base/basis.h"
#include "geom/polygon.h"
#include "gfx/polygon_fill.h"

#define CAMERA_NEAR 0.5f    // metres
#define CAMERA_FOCAL 230.0f // the default lens: about 70 degrees across

// Polygons are clipped only this many pixels out, where they would overflow the rasterizer.
#define CAMERA_GUARD (FILL_GUARD_BAND / 4)

typedef struct Camera {
    Pose pose;
    Point centre; // where the forward axis meets the canvas
    float focal;  // focal length, in pixel widths
} Camera;

// `local` is in the camera's frame, with z > 0.
static inline Point camera_project(const Camera *camera, Vec3 local) {
    float scale = camera->focal / local.z;
    return (Point){camera->centre.x + local.x * scale,
                   camera->centre.y - local.y * scale * (1 / PIXEL_ASPECT)};
}

// Where a world point appears, and how many pixel widths a metre spans there. The scale is 0 for a
// point that is behind the camera or far off to the side.
typedef struct ScreenPoint {
    Point at;
    float scale;
} ScreenPoint;
ScreenPoint camera_to_screen(const Camera *camera, Vec3 point);

// The same for a point infinitely far along a unit direction. The scale is then per radian.
ScreenPoint camera_direction_to_screen(const Camera *camera, Vec3 direction);

// These take a convex polygon in the camera's frame, and may clip it in place.
bool camera_rasterize(RowSpans *spans, Rect clip, const Camera *camera, Polygon *polygon);
void camera_fill(Canvas *canvas, const Camera *camera, Polygon *polygon, Pixel color);

// A tapered line between two points in the camera's frame. It is at least one pixel wide.
void camera_thick_line(Canvas *canvas, const Camera *camera, const Vec3 ends[2],
                       const float radii[2], Pixel color);

typedef struct Frustum {
    Plane sides[4]; // in the camera's frame, facing inward
} Frustum;

Frustum frustum_of(const Camera *camera, Rect clip);

static inline bool frustum_intersects(const Frustum *frustum, Sphere sphere) {
    float nearest = INFINITY;
    for (int i = 0; i < COUNT_OF(frustum->sides); i++) {
        nearest = minf(nearest, plane_distance(frustum->sides[i], sphere.centre));
    }
    return nearest >= -sphere.radius;
}
