#include "picket/map/map_view.h"

static const float MIN_SCALE = 0.25f, MAX_SCALE = 4000;
static const float MIN_FITTED_SPAN = 1500; // metres
static const float FITTED_SHARE = 0.84f;   // of the area, which leaves room for labels

Basis map_view_axes(const MapView *view) {
    return view->from_side ? (Basis){{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}
                           : (Basis){{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
}

static Point middle(Rect area) {
    return (Point){area.x + area.width / 2.0f, area.y + area.height / 2.0f};
}

// A sixteenth of a pixel adds to the area's corner exactly, so all tiles of a picture agree.
static float snap(float pixels) {
    return roundf(pixels * 16) / 16;
}

Point map_view_project(const MapView *view, Vec3 point) {
    Vec3 seen = basis_to_local(map_view_axes(view), vec_sub(point, view->centre));
    Point from = middle(view->area);
    return (Point){from.x + snap(seen.x / view->scale),
                   from.y - snap(seen.y / (view->scale * view->pixel_aspect))};
}

Vec3 map_view_unproject(const MapView *view, Point pixel) {
    Point from = middle(view->area);
    Vec3 seen = {(pixel.x - from.x) * view->scale,
                 (from.y - pixel.y) * view->scale * view->pixel_aspect, 0};
    return vec_add(view->centre, basis_to_world(map_view_axes(view), seen));
}

bool map_view_contains(const MapView *view, Point pixel) {
    Rect area = view->area;
    return pixel.x >= area.x && pixel.x < area.x + area.width && pixel.y >= area.y &&
           pixel.y < area.y + area.height;
}

void map_view_zoom(MapView *view, float factor, Point pixel) {
    Vec3 before = map_view_unproject(view, pixel);
    view->scale = clampf(view->scale / factor, MIN_SCALE, MAX_SCALE);
    view->centre = vec_add(view->centre, vec_sub(before, map_view_unproject(view, pixel)));
}

void map_view_fit(MapView *view, Aabb box) {
    Basis axes = map_view_axes(view);
    Vec3 size = basis_to_local(axes, vec_sub(box.high, box.low));
    Vec3 move = vec_sub(vec_lerp(box.low, box.high, 0.5f), view->centre);
    view->centre = vec_add(view->centre, vec_reject(move, axes.forward));
    float across = size.x / view->area.width;
    float down = maxf(size.y, MIN_FITTED_SPAN) / (view->area.height * view->pixel_aspect);
    view->scale = minf(maxf(across, down) / FITTED_SHARE, MAX_SCALE);
}

float map_view_round_length(const MapView *view, float pixels) {
    static const float STEPS[] = {2, 2.5f, 2};
    float metres = 1;
    for (int i = 0; metres < pixels * view->scale; i++) {
        metres *= STEPS[i % COUNT_OF(STEPS)];
    }
    return metres;
}
