#include "geom/polygon.h"

#include <string.h>

Sphere bounding_sphere(const Vec3 *corners, int count) {
    Aabb box = {corners[0], corners[0]};
    for (int i = 1; i < count; i++) {
        box = aabb_including(box, corners[i]);
    }
    return (Sphere){vec_lerp(box.low, box.high, 0.5f), vec_distance(box.low, box.high) / 2};
}

Vec3 corners_area_normal(const Vec3 *corners, int count) {
    Vec3 sum = {0};
    for (int i = 2; i < count; i++) {
        sum = vec_add(
            sum, vec_cross(vec_sub(corners[i - 1], corners[0]), vec_sub(corners[i], corners[0])));
    }
    return vec_scale(sum, 0.5f);
}

Vec3 polygon_area_normal(const Polygon *polygon) {
    return corners_area_normal(polygon->corners, polygon->count);
}

Polygon polygon_reversed(const Polygon *polygon) {
    Polygon result = {.count = polygon->count};
    for (int i = 0; i < polygon->count; i++) {
        result.corners[i] = polygon->corners[polygon->count - 1 - i];
    }
    return result;
}

// Always interpolates from the front end, so that two polygons that share the edge round alike.
static Vec3 crossing(Vec3 front, float front_distance, Vec3 back, float back_distance) {
    return vec_lerp(front, back, front_distance / (front_distance - back_distance));
}

void polygon_clip(Polygon *polygon, Plane plane, float thickness) {
    Vec3 kept[2 * POLYGON_MAX_CORNERS];
    int count = 0;
    for (int i = 0; i < polygon->count; i++) {
        Vec3 a = polygon->corners[i];
        Vec3 b = polygon->corners[i + 1 < polygon->count ? i + 1 : 0];
        float distance_a = plane_distance(plane, a);
        float distance_b = plane_distance(plane, b);
        if (distance_a >= -thickness) {
            kept[count++] = a;
        }
        if (distance_a > thickness && distance_b < -thickness) {
            kept[count++] = crossing(a, distance_a, b, distance_b);
        } else if (distance_b > thickness && distance_a < -thickness) {
            kept[count++] = crossing(b, distance_b, a, distance_a);
        }
    }
    polygon->count = mini(count, POLYGON_MAX_CORNERS);
    memcpy(polygon->corners, kept, sizeof *kept * (size_t)polygon->count);
}

static const float TOLERANCE = 2e-5f; // as a fraction of the outline's size

static Vec3 corner(CornerList outline, int index) {
    return outline.corners[(index + outline.count) % outline.count];
}

static void remove_corner(CornerList *outline, int index) {
    outline->count--;
    memmove(&outline->corners[index], &outline->corners[index + 1],
            sizeof(Vec3) * (size_t)(outline->count - index));
}

void outline_drop_repeats(CornerList *outline) {
    // A shorter edge has no reliable direction.
    float area = vec_length(corners_area_normal(outline->corners, outline->count));
    float shortest = sqrtf(area) * TOLERANCE * 10;
    for (int i = outline->count - 1; i >= 0 && outline->count > 1; i--) {
        if (vec_distance(corner(*outline, i), corner(*outline, i - 1)) <= shortest) {
            remove_corner(outline, i);
        }
    }
}

// Positive when `point` is on the inner side of the edge from a to b.
static float inward(Vec3 a, Vec3 b, Vec3 point, Vec3 normal) {
    return vec_dot(vec_cross(vec_sub(b, a), vec_sub(point, a)), normal);
}

bool outline_is_flat_and_convex(CornerList outline, Vec3 normal) {
    float area = vec_length(corners_area_normal(outline.corners, outline.count));
    for (int i = 0; i < outline.count && outline.count > 3; i++) {
        float distance = vec_dot(normal, vec_sub(corner(outline, i), corner(outline, 0)));
        float turn =
            inward(corner(outline, i - 1), corner(outline, i), corner(outline, i + 1), normal);
        if (fabsf(distance) > sqrtf(area) * TOLERANCE || turn < -area * TOLERANCE) {
            return false;
        }
    }
    return true;
}

// An ear is a corner whose triangle can be cut off without touching the rest.
static bool is_ear(CornerList outline, int index, Vec3 normal) {
    Vec3 a = corner(outline, index - 1);
    Vec3 b = corner(outline, index);
    Vec3 c = corner(outline, index + 1);
    if (inward(a, b, c, normal) <= 0) {
        return false;
    }
    for (int i = 2; i < outline.count - 1; i++) {
        Vec3 other = corner(outline, index + i);
        // An outline with a bridge to a hole passes through the same points twice.
        bool is_shared = vec_equal(other, a) || vec_equal(other, b) || vec_equal(other, c);
        if (!is_shared && inward(a, b, other, normal) >= 0 && inward(b, c, other, normal) >= 0 &&
            inward(c, a, other, normal) >= 0) {
            return false;
        }
    }
    return true;
}

Polygon outline_cut_ear(CornerList *outline, Vec3 normal) {
    int ear = 0;
    while (ear < outline->count - 1 && !is_ear(*outline, ear, normal)) {
        ear++;
    }
    Polygon triangle = {
        {corner(*outline, ear - 1), corner(*outline, ear), corner(*outline, ear + 1)}, 3};
    remove_corner(outline, ear);
    return triangle;
}
