// Perspective, allowing for tall pixels, and drawing that is clipped to what a camera can see.
#pragma once

#include "base/basis.h"
#include "geom/polygon.h"
#include "gfx/canvas.h"

#define CAMERA_NEAR 0.5f // metres

typedef struct Camera {
    Pose pose;
    Point centre; // where its forward axis meets the canvas
    float focal;  // pixel widths across for one unit at one unit's distance
} Camera;

// `local` is in the camera's frame, with z > 0.
static inline Point camera_project(const Camera *camera, Vec3 local) {
    float scale = camera->focal / local.z;
    return (Point){camera->centre.x + local.x * scale,
                   camera->centre.y - local.y * scale / PIXEL_TALLNESS};
}

// The unit direction, in the world, that is seen at a point of the canvas.
Vec3 camera_ray(const Camera *camera, Point point);

// Where a world point appears, and how many pixel widths a metre spans there. The scale is 0 for a
// point that is behind the camera or far off to the side.
typedef struct Sighting {
    Point at;
    float scale;
} Sighting;
Sighting camera_sight(const Camera *camera, Vec3 point);

// Clips and fills a convex polygon, which is in the camera's frame and is used up.
void camera_fill(Canvas *canvas, const Camera *camera, Polygon *polygon, Pixel color);

// A rod between two world points, with a radius at each end. Never thinner than a pixel.
void camera_streak(Canvas *canvas, const Camera *camera, Vec3 from, float from_radius, Vec3 to,
                   float to_radius, Pixel color);
