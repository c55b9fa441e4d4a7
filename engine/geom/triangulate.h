// Cutting a face that is concave or bent into triangles.
#pragma once

#include <stdbool.h>

#include "geom/polygon.h"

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
