#include "causeway/render/road_camera.h"

static const float HAZE_START = 8, MAX_HAZE = 0.7f, FADE_START = 25;
static const float CUTOUT_ALPHA = 0.12f;
static const float SHADOW_BRIGHTNESS = 0.4f;

void road_camera_set_distance(RoadCamera *camera, float rows) {
    camera->haziness = MAX_HAZE * ramp(rows, HAZE_START, DRAW_DISTANCE);
    camera->alpha = ramp(rows, DRAW_DISTANCE, FADE_START);
}

static Vec3 to_view(const RoadCamera *camera, Vec3 point) {
    return vec3(point.x - camera->eye_x, (point.y - camera->eye_y) * BLOCK_DRAWN_HEIGHT,
                point.z * ROW_DRAWN_LENGTH);
}

ScreenPoint road_project(const RoadCamera *camera, Vec3 point) {
    return camera_to_screen(&camera->projection, to_view(camera, point));
}

static bool rasterize(RowSpans *spans, const RoadCamera *camera, const Vec3 *corners, int count) {
    Polygon polygon;
    polygon.count = count;
    for (int i = 0; i < count; i++) {
        polygon.corners[i] = to_view(camera, corners[i]);
    }
    return camera_rasterize(spans, camera->canvas->clip, &camera->projection, &polygon);
}

static bool passes_alpha_test(const RoadCamera *camera, int x, int y) {
    float alpha = camera->alpha;
    if (camera->cutout_radius > 0) {
        float across = (x - camera->cutout.x) / camera->cutout_radius;
        float down = (y - camera->cutout.y) * PIXEL_ASPECT / camera->cutout_radius;
        alpha *= lerpf(CUTOUT_ALPHA, 1, ramp(across * across + down * down, 0.5f, 1));
    }
    return bayer(x, y) < alpha;
}

static Rgb hazed(const RoadCamera *camera, Rgb color) {
    return rgb_lerp(rgb_of(rgb_round(color)), camera->haze, camera->haziness);
}

void road_draw_polygon(const RoadCamera *camera, const Vec3 *corners, int count, Rgb color) {
    RowSpans spans;
    if (!rasterize(&spans, camera, corners, count)) {
        return;
    }
    color = hazed(camera, color);
    bool is_opaque = camera->alpha == 1 && camera->cutout_radius == 0;
    for (int y = spans.top; y < spans.bottom; y++) {
        Pixel pattern[4];
        for (int x = 0; x < COUNT_OF(pattern); x++) {
            pattern[x] = rgb_dither(color, x, y);
        }
        for (int x = spans.left[y]; x < spans.right[y]; x++) {
            if (is_opaque || passes_alpha_test(camera, x, y)) {
                camera->canvas->pixels[y][x] = pattern[x % COUNT_OF(pattern)];
            }
        }
    }
}

void road_draw_rect(const RoadCamera *camera, Vec3 from, Vec3 to, Rgb color) {
    bool is_side = from.x == to.x;
    Vec3 second = is_side ? vec3(from.x, to.y, from.z) : vec3(to.x, from.y, from.z);
    Vec3 fourth = is_side ? vec3(to.x, from.y, to.z) : vec3(from.x, to.y, to.z);
    road_draw_polygon(camera, (Vec3[]){from, second, to, fourth}, 4, color);
}

void road_draw_line(const RoadCamera *camera, Vec3 from, Vec3 to, Rgb color) {
    ScreenPoint start = road_project(camera, from);
    ScreenPoint end = road_project(camera, to);
    if (start.scale == 0 || end.scale == 0) {
        return;
    }
    Pixel pixel = rgb_round(hazed(camera, color));
    Point span = {end.at.x - start.at.x, end.at.y - start.at.y};
    int steps = 1 + (int)maxf(fabsf(span.x), fabsf(span.y));
    for (int i = 0; i <= steps; i++) {
        int x = floor_int(start.at.x + span.x * i / steps);
        int y = floor_int(start.at.y + span.y * i / steps);
        if (passes_alpha_test(camera, x, y)) {
            canvas_dot(camera->canvas, x, y, pixel);
        }
    }
}

void road_draw_shadow(const RoadCamera *camera, const Vec3 *corners, int count) {
    RowSpans spans;
    if (rasterize(&spans, camera, corners, count)) {
        for (int y = spans.top; y < spans.bottom; y++) {
            Rect span = {spans.left[y], y, maxi(spans.right[y] - spans.left[y], 0), 1};
            canvas_tint(camera->canvas, span, EGA_BLACK, 1 - SHADOW_BRIGHTNESS);
        }
    }
}
