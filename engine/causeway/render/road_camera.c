#include "causeway/render/road_camera.h"

static const float CLEAR_ROWS = 8, MAX_HAZE = 0.7f, FADES_FROM = 25;
static const float PEEPHOLE_COVER = 0.12f;
static const float SHADOW = 0.4f;

void lens_focus(Lens *lens, float rows) {
    lens->haziness = MAX_HAZE * ramp(rows, CLEAR_ROWS, LENS_REACH);
    lens->cover = ramp(rows, LENS_REACH, FADES_FROM);
}

static Vec3 seen(const Lens *lens, Vec3 point) {
    return vec3(point.x - lens->eye_x, (point.y - lens->eye_y) * LENS_BLOCK, point.z * LENS_ROW);
}

ScreenPoint lens_sight(const Lens *lens, Vec3 point) {
    return camera_to_screen(&lens->camera, seen(lens, point));
}

static bool trace(Spans *spans, const Lens *lens, const Vec3 *corners, int count) {
    Polygon polygon;
    polygon.count = count;
    for (int i = 0; i < count; i++) {
        polygon.corners[i] = seen(lens, corners[i]);
    }
    return camera_rasterize(spans, lens->canvas->clip, &lens->camera, &polygon);
}

static bool lets_through(const Lens *lens, int x, int y) {
    float cover = lens->cover;
    if (lens->peephole_radius > 0) {
        float across = (x - lens->peephole.x) / lens->peephole_radius;
        float down = (y - lens->peephole.y) * PIXEL_ASPECT / lens->peephole_radius;
        cover *= lerpf(PEEPHOLE_COVER, 1, ramp(across * across + down * down, 0.5f, 1));
    }
    return bayer(x, y) < cover;
}

static Rgb hazed(const Lens *lens, Rgb color) {
    return rgb_lerp(rgb_of(rgb_round(color)), lens->haze, lens->haziness);
}

void lens_polygon(const Lens *lens, const Vec3 *corners, int count, Rgb color) {
    Spans spans;
    if (!trace(&spans, lens, corners, count)) {
        return;
    }
    color = hazed(lens, color);
    bool is_whole = lens->cover == 1 && lens->peephole_radius == 0;
    for (int y = spans.top; y < spans.bottom; y++) {
        Pixel pattern[4];
        for (int x = 0; x < COUNT_OF(pattern); x++) {
            pattern[x] = rgb_dither(color, x, y);
        }
        for (int x = spans.left[y]; x < spans.right[y]; x++) {
            if (is_whole || lets_through(lens, x, y)) {
                lens->canvas->pixels[y][x] = pattern[x % COUNT_OF(pattern)];
            }
        }
    }
}

void lens_oblong(const Lens *lens, Vec3 from, Vec3 to, Rgb color) {
    bool is_flank = from.x == to.x;
    Vec3 second = is_flank ? vec3(from.x, to.y, from.z) : vec3(to.x, from.y, from.z);
    Vec3 fourth = is_flank ? vec3(to.x, from.y, to.z) : vec3(from.x, to.y, to.z);
    lens_polygon(lens, (Vec3[]){from, second, to, fourth}, 4, color);
}

void lens_line(const Lens *lens, Vec3 from, Vec3 to, Rgb color) {
    ScreenPoint start = lens_sight(lens, from);
    ScreenPoint end = lens_sight(lens, to);
    if (start.scale == 0 || end.scale == 0) {
        return;
    }
    Pixel pixel = rgb_round(hazed(lens, color));
    Point span = {end.at.x - start.at.x, end.at.y - start.at.y};
    int steps = 1 + (int)maxf(fabsf(span.x), fabsf(span.y));
    for (int i = 0; i <= steps; i++) {
        int x = floor_int(start.at.x + span.x * i / steps);
        int y = floor_int(start.at.y + span.y * i / steps);
        if (lets_through(lens, x, y)) {
            canvas_dot(lens->canvas, x, y, pixel);
        }
    }
}

void lens_shade(const Lens *lens, const Vec3 *corners, int count) {
    Spans spans;
    if (trace(&spans, lens, corners, count)) {
        for (int y = spans.top; y < spans.bottom; y++) {
            Rect span = {spans.left[y], y, maxi(spans.right[y] - spans.left[y], 0), 1};
            canvas_tint(lens->canvas, span, EGA_BLACK, 1 - SHADOW);
        }
    }
}
