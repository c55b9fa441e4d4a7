// Flat polygons in space, and the planes that cut them.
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

// Positive in front, where the normal points.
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
    PlaneSide position = PLANE_ON;
    for (int i = 0; i < count; i++) {
        float height = plane_distance(plane, corners[i]);
        position |= (height > thickness) * PLANE_FRONT | (height < -thickness) * PLANE_BACK;
    }
    return position;
}

typedef struct Sphere {
    Vec3 centre;
    float radius;
} Sphere;

// There must be a corner.
Sphere bounding_sphere(const Vec3 *corners, int count);

// Points to the side from which the corners run clockwise; its length is the area.
Vec3 polygon_area_normal(const Polygon *polygon);
Vec3 corners_area_normal(const Vec3 *corners, int count);

Polygon polygon_reversed(const Polygon *polygon);

// Cuts away what is behind the plane. Corners within `thickness` of it count as on it. Two convex
// polygons that share an edge get exactly the same new corner, so no crack opens between them.
void polygon_clip(Polygon *polygon, Plane plane, float thickness);

// Any number of corners, in memory that is the caller's. Cutting changes them.
typedef struct CornerList {
    Vec3 *corners;
    int count;
} CornerList;

Vec3 outline_area_normal(CornerList outline);

// Drops each corner that only rounding sets apart from the one before it.
void outline_drop_repeats(CornerList *outline);

// `normal` is the direction of the area normal of the whole outline, before any cut.
bool outline_is_flat_and_convex(CornerList outline, Vec3 normal);
Polygon outline_cut_ear(CornerList *outline, Vec3 normal);
