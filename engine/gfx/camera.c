#include "gfx/camera.h"

#include "gfx/fill.h"

// Polygons are cut only where they would overflow the filler, far outside the canvas.
static const float GUARD_PIXELS = FILL_REACH / 4;

Vec3 camera_ray(const Camera *camera, Point point) {
    Vec3 local = {point.x - camera->centre.x, (camera->centre.y - point.y) * PIXEL_TALLNESS,
                  camera->focal};
    return basis_to_world(camera->pose.basis, vec_unit(local));
}

static bool within_guard(const Camera *camera, Vec3 local) {
    return local.z >= CAMERA_NEAR &&
           maxf(fabsf(local.x), fabsf(local.y)) * camera->focal <= GUARD_PIXELS * local.z;
}

Sighting camera_sight(const Camera *camera, Vec3 point) {
    Vec3 local = pose_to_local(camera->pose, point);
    if (!within_guard(camera, local)) {
        return (Sighting){.scale = 0};
    }
    return (Sighting){camera_project(camera, local), camera->focal / local.z};
}

static void clip_to_view(const Camera *camera, Polygon *polygon) {
    bool inside = true;
    for (int i = 0; i < polygon->count; i++) {
        inside &= within_guard(camera, polygon->corners[i]);
    }
    float spread = GUARD_PIXELS / camera->focal;
    const Plane planes[] = {{{0, 0, 1}, CAMERA_NEAR},
                            {{1, 0, spread}, 0},
                            {{-1, 0, spread}, 0},
                            {{0, 1, spread}, 0},
                            {{0, -1, spread}, 0}};
    for (int i = 0; i < COUNT_OF(planes) && !inside; i++) {
        polygon_clip(polygon, planes[i], 0);
    }
}

void camera_fill(Canvas *canvas, const Camera *camera, Polygon *polygon, Pixel color) {
    clip_to_view(camera, polygon);
    Point corners[POLYGON_MOST_CORNERS];
    for (int i = 0; i < polygon->count; i++) {
        corners[i] = camera_project(camera, polygon->corners[i]);
    }
    if (polygon->count >= 3) {
        fill_polygon(canvas, corners, polygon->count, color);
    }
}

void camera_streak(Canvas *canvas, const Camera *camera, Vec3 from, float from_radius, Vec3 to,
                   float to_radius, Pixel color) {
    from = pose_to_local(camera->pose, from);
    to = pose_to_local(camera->pose, to);
    if (from_radius > 0 || to_radius > 0) {
        Vec3 across = vec_unit(vec_cross(from, to));
        Polygon ribbon = {{vec_along(from, across, from_radius), vec_along(to, across, to_radius),
                           vec_along(to, across, -to_radius),
                           vec_along(from, across, -from_radius)},
                          4};
        camera_fill(canvas, camera, &ribbon, color);
    }
    Polygon spine = {{from, to}, 2};
    clip_to_view(camera, &spine);
    for (int i = 1; i < spine.count; i++) {
        canvas_line(canvas, camera_project(camera, spine.corners[i - 1]),
                    camera_project(camera, spine.corners[i]), color);
    }
}
