// Planes, bounding spheres and polygons in space, with clipping and triangulation.
#pragma once

#include "base/vec.h"

enum { POLYGON_MAX_CORNERS = 64 };

typedef struct Polygon {
    Vec3 corners[POLYGON_MAX_CORNERS];
    int count;
} Polygon;

typedef struct Plane {
    Vec3 normal;
    float offset;
} Plane;

// Signed: positive on the side that the normal points to.
static inline float plane_distance(Plane plane, Vec3 point) {
    return vec_dot(plane.normal, point) - plane.offset;
}

static inline Plane plane_flipped(Plane plane) {
    return (Plane){vec_scale(plane.normal, -1), -plane.offset};
}

typedef enum PlaneSide {
    PLANE_ON,
    PLANE_FRONT,
    PLANE_BACK,
    PLANE_STRADDLING = PLANE_FRONT | PLANE_BACK
} PlaneSide;

// Corners within `thickness` of the plane count as on it.
static inline PlaneSide plane_side(Plane plane, float thickness, const Vec3 *corners, int count) {
    PlaneSide side = PLANE_ON;
    for (int i = 0; i < count; i++) {
        float distance = plane_distance(plane, corners[i]);
        side |= (distance > thickness) * PLANE_FRONT | (distance < -thickness) * PLANE_BACK;
    }
    return side;
}

typedef struct Sphere {
    Vec3 centre;
    float radius;
} Sphere;

// There must be at least one corner.
Sphere bounding_sphere(const Vec3 *corners, int count);

// The normal on the side from which the corners run clockwise. Its length is the area.
Vec3 polygon_area_normal(const Polygon *polygon);
Vec3 corners_area_normal(const Vec3 *corners, int count);

Polygon polygon_reversed(const Polygon *polygon);

// Cuts away what is behind the plane. Corners within `thickness` of it count as on it. Two convex
// polygons that share an edge get exactly the same new corner, so no crack opens between them.
void polygon_clip(Polygon *polygon, Plane plane, float thickness);

// An outline of any length, in the caller's memory. The functions below modify it in place.
typedef struct CornerList {
    Vec3 *corners;
    int count;
} CornerList;

Vec3 outline_area_normal(CornerList outline);

// Removes each corner that differs from the previous one only by rounding error.
void outline_drop_repeats(CornerList *outline);

// To triangulate, cut ears until the rest is flat and convex. `normal` is the unit normal of the
// whole outline, before any cut.
bool outline_is_flat_and_convex(CornerList outline, Vec3 normal);
Polygon outline_cut_ear(CornerList *outline, Vec3 normal);
