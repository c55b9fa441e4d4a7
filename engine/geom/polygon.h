// Planes, bounding volumes and polygons in space, with clipping and triangulation.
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

// An axis-aligned bounding box.
typedef struct Aabb {
    Vec3 low, high;
} Aabb;
#define AABB_EMPTY ((Aabb){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline Aabb aabb_including(Aabb box, Vec3 point) {
    return (Aabb){vec_min(box.low, point), vec_max(box.high, point)};
}

typedef struct Interval {
    float first, last; // empty if first > last
} Interval;

// Narrows part of a segment, in fractions of its length, to what lies between `low` and `high` on
// one axis. `from` and `to` are the segment's ends on that axis.
static inline Interval clip_to_slab(Interval part, float from, float to, float low, float high) {
    if (from == to) {
        return from < low || from > high ? (Interval){1, 0} : part;
    }
    float at_low = (low - from) / (to - from);
    float at_high = (high - from) / (to - from);
    return (Interval){maxf(part.first, minf(at_low, at_high)),
                      minf(part.last, maxf(at_low, at_high))};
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

// Removes each corner that differs from the previous one only by rounding error.
void outline_drop_repeats(CornerList *outline);

// To triangulate, cut ears until the rest is flat and convex. `normal` is the unit normal of the
// whole outline, before any cut.
bool outline_is_flat_and_convex(CornerList outline, Vec3 normal);
Polygon outline_cut_ear(CornerList *outline, Vec3 normal);
