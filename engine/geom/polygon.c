#include "geom/polygon.h"

#include <string.h>

Sphere bounding_sphere(const Vec3 *corners, int count) {
    Vec3 low = corners[0];
    Vec3 high = corners[0];
    for (int i = 1; i < count; i++) {
        low = vec_min(low, corners[i]);
        high = vec_max(high, corners[i]);
    }
    return (Sphere){vec_lerp(low, high, 0.5f), vec_distance(low, high) / 2};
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

// Always measured from the end in front, so that both owners of an edge round alike.
static Vec3 crossing(Vec3 front, float front_height, Vec3 back, float back_height) {
    return vec_lerp(front, back, front_height / (front_height - back_height));
}

void polygon_clip(Polygon *polygon, Plane plane, float thickness) {
    Vec3 kept[2 * POLYGON_MAX_CORNERS];
    int count = 0;
    for (int i = 0; i < polygon->count; i++) {
        Vec3 a = polygon->corners[i];
        Vec3 b = polygon->corners[i + 1 < polygon->count ? i + 1 : 0];
        float height_a = plane_distance(plane, a);
        float height_b = plane_distance(plane, b);
        if (height_a >= -thickness) {
            kept[count++] = a;
        }
        if (height_a > thickness && height_b < -thickness) {
            kept[count++] = crossing(a, height_a, b, height_b);
        } else if (height_b > thickness && height_a < -thickness) {
            kept[count++] = crossing(b, height_b, a, height_a);
        }
    }
    polygon->count = mini(count, POLYGON_MAX_CORNERS);
    memcpy(polygon->corners, kept, sizeof *kept * (size_t)polygon->count);
}
