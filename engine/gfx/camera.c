#include "gfx/camera.h"

static bool within_guard(const Camera *camera, Vec3 local) {
    return (local.z >= CAMERA_NEAR) &
           (maxf(fabsf(local.x), fabsf(local.y)) * camera->focal <= CAMERA_GUARD * local.z);
}

static ScreenPoint to_screen(const Camera *camera, Vec3 local) {
    if (!within_guard(camera, local)) {
        return (ScreenPoint){.scale = 0};
    }
    return (ScreenPoint){camera_project(camera, local), camera->focal / local.z};
}

ScreenPoint camera_to_screen(const Camera *camera, Vec3 point) {
    return to_screen(camera, pose_to_local(camera->pose, point));
}

ScreenPoint camera_direction_to_screen(const Camera *camera, Vec3 direction) {
    const float far_away = 1000;
    ScreenPoint projected =
        to_screen(camera, vec_scale(basis_to_local(camera->pose.basis, direction), far_away));
    return (ScreenPoint){projected.at, projected.scale * far_away};
}

static void clip_to_guard(const Camera *camera, Polygon *polygon) {
    bool inside = true;
    for (int i = 0; i < polygon->count; i++) {
        inside &= within_guard(camera, polygon->corners[i]);
    }
    if (inside) {
        return;
    }
    float spread = CAMERA_GUARD / camera->focal;
    const Plane planes[] = {{{0, 0, 1}, CAMERA_NEAR},
                            {{1, 0, spread}, 0},
                            {{-1, 0, spread}, 0},
                            {{0, 1, spread}, 0},
                            {{0, -1, spread}, 0}};
    for (int i = 0; i < COUNT_OF(planes); i++) {
        polygon_clip(polygon, planes[i], 0);
    }
}

bool camera_rasterize(RowSpans *spans, Rect clip, const Camera *camera, Polygon *polygon) {
    clip_to_guard(camera, polygon);
    Point corners[POLYGON_MAX_CORNERS];
    for (int i = 0; i < polygon->count; i++) {
        corners[i] = camera_project(camera, polygon->corners[i]);
    }
    return polygon->count >= 3 && fill_rasterize(spans, clip, corners, polygon->count);
}

void camera_fill(Canvas *canvas, const Camera *camera, Polygon *polygon, Pixel color) {
    RowSpans spans;
    if (camera_rasterize(&spans, canvas->clip, camera, polygon)) {
        fill_spans(canvas, &spans, color);
    }
}

void camera_thick_line(Canvas *canvas, const Camera *camera, const Vec3 ends[2],
                       const float radii[2], Pixel color) {
    if (radii[0] > 0 || radii[1] > 0) {
        Vec3 across = vec_normalize(vec_cross(ends[0], ends[1]));
        Polygon ribbon = {{vec_add_scaled(ends[0], across, radii[0]),
                           vec_add_scaled(ends[1], across, radii[1]),
                           vec_add_scaled(ends[1], across, -radii[1]),
                           vec_add_scaled(ends[0], across, -radii[0])},
                          4};
        camera_fill(canvas, camera, &ribbon, color);
    }
    Polygon centre_line;
    centre_line.count = 2;
    centre_line.corners[0] = ends[0];
    centre_line.corners[1] = ends[1];
    clip_to_guard(camera, &centre_line);
    for (int i = 1; i < centre_line.count; i++) {
        canvas_line(canvas, camera_project(camera, centre_line.corners[i - 1]),
                    camera_project(camera, centre_line.corners[i]), color);
    }
}

static const float FRUSTUM_MARGIN = 4; // pixels, for things drawn at a minimum size

Frustum frustum_of(const Camera *camera, Rect clip) {
    float left = camera->centre.x - clip.x + FRUSTUM_MARGIN;
    float right = clip.x + clip.width - camera->centre.x + FRUSTUM_MARGIN;
    float up = (camera->centre.y - clip.y + FRUSTUM_MARGIN) * PIXEL_ASPECT;
    float down = (clip.y + clip.height - camera->centre.y + FRUSTUM_MARGIN) * PIXEL_ASPECT;
    return (Frustum){{{vec_normalize(vec3(camera->focal, 0, left)), 0},
                      {vec_normalize(vec3(-camera->focal, 0, right)), 0},
                      {vec_normalize(vec3(0, -camera->focal, up)), 0},
                      {vec_normalize(vec3(0, camera->focal, down)), 0}}};
}
