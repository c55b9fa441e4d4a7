// Perspective, allowing for tall pixels, and drawing that is clipped to what a camera can see.
#pragma once

#include "base/basis.h"
#include "geom/polygon.h"
#include "gfx/polygon_fill.h"

#define CAMERA_NEAR 0.5f    // metres
#define CAMERA_FOCAL 230.0f // the usual lens: about 70 degrees across

// Polygons are cut only where they would overflow the filler, this many pixels out.
#define CAMERA_GUARD (FILL_GUARD_BAND / 4)

typedef struct Camera {
    Pose pose;
    Point centre; // where its forward axis meets the canvas
    float focal;  // pixel widths across for one unit at one unit's distance
} Camera;

// `local` is in the camera's frame, with z > 0.
static inline Point camera_project(const Camera *camera, Vec3 local) {
    float scale = camera->focal / local.z;
    return (Point){camera->centre.x + local.x * scale,
                   camera->centre.y - local.y * scale * (1 / PIXEL_ASPECT)};
}

// The unit direction, in the world, that is seen at a point of the canvas.
Vec3 camera_ray(const Camera *camera, Point point);

// Where a world point appears, and how many pixel widths a metre spans there. The scale is 0 for a
// point that is behind the camera or far off to the side.
typedef struct ScreenPoint {
    Point at;
    float scale;
} ScreenPoint;
ScreenPoint camera_to_screen(const Camera *camera, Vec3 point);

// The same for what is infinitely far along a unit direction. The scale is for a radian.
ScreenPoint camera_direction_to_screen(const Camera *camera, Vec3 direction);

// These take a convex polygon in the camera's frame, and leave it cut at the near plane.
bool camera_rasterize(Spans *spans, Rect clip, const Camera *camera, Polygon *polygon);
void camera_fill(Canvas *canvas, const Camera *camera, Polygon *polygon, Pixel color);

// A rod between two points in the camera's frame. Never thinner than a pixel.
void camera_thick_line(Canvas *canvas, const Camera *camera, const Vec3 ends[2],
                       const float radii[2], Pixel color);

typedef struct Frustum {
    Plane sides[4]; // facing inward
} Frustum;

Frustum frustum_of(const Camera *camera, Rect clip);

static inline bool frustum_intersects(const Frustum *frustum, Sphere sphere) {
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(frustum->sides); i++) {
        least = minf(least, plane_distance(frustum->sides[i], sphere.centre));
    }
    return least >= -sphere.radius;
}
