#include "picket/map/map.h"

#include "gfx/polygon_fill.h"
#include "picket/map/map_hulls.h"
#include "picket/map/map_painter.h"

enum { BACKGROUND = 0x001, SCENERY_COLOR = 0x778 };
enum { MIN_HULL_PIXELS = 6 };                 // in radius; a smaller hull is drawn as an arrow
enum { TRAIL_TICKS = 10 * TICKS_PER_SECOND }; // of a computer pilot's track, on a live map

const char *map_time(Arena *arena, int tick) {
    int seconds = tick / TICKS_PER_SECOND;
    return arena_format(arena, "%d:%02d", seconds / 60, seconds % 60);
}

static Pixel track_color(const Track *track, float brightness) {
    return map_track_color(track, track->side, brightness);
}

// A live map shows nothing of a ship that has gone, but for a cross where it was destroyed.
static bool shows_hull(MapContent content, const Track *track) {
    return track->status == STATUS_PRESENT || !content.world;
}

static bool is_to_scale(const MapView *view, const Hull *hull) {
    return hull->mesh.radius >= MIN_HULL_PIXELS * view->scale;
}

Aabb map_bounds(MapContent content) {
    Aabb box = AABB_EMPTY;
    for (int i = 0; i < content.visit->track_count; i++) {
        const Track *track = &content.visit->tracks[i];
        if (i == 0 || shows_hull(content, track)) {
            float radius = track->hull->kind == HULL_SCENERY ? 0 : track->hull->mesh.radius;
            box = aabb_including(box, vec_add(track->pose.position, vec3(radius, radius, radius)));
            box = aabb_including(box, vec_sub(track->pose.position, vec3(radius, radius, radius)));
        }
        for (int j = 0; j < track->point_count && !content.world; j++) {
            box = aabb_including(box, track->points[j].at);
        }
    }
    return content.world ? map_orders_bounds(box, content.world) : box;
}

// A large hull is greyer than its side's colour, so that tracks and labels show against it.
static Pixel hull_color(const Track *track) {
    Rgb color = rgb_lerp(rgb_of(track_color(track, 1)), rgb_of(SCENERY_COLOR),
                         hull_is_large(track->hull) ? 0.6f : 0);
    return rgb_round(
        rgb_scale(color, track->status == STATUS_DESTROYED || track->is_disabled ? 0.7f : 1));
}

// Larger hulls come first, so that none hides a smaller one.
static void draw_hulls(const MapPainter *map, MapContent content) {
    const Track *tracks = content.visit->tracks;
    for (int size = 0; size < 3; size++) {
        for (const Track *track = tracks; track < tracks + content.visit->track_count; track++) {
            const Hull *hull = track->hull;
            int own_size = hull->kind == HULL_SCENERY ? 0 : hull_is_large(hull) ? 1 : 2;
            if (own_size == size && shows_hull(content, track) && is_to_scale(map->view, hull)) {
                map_hull_draw(map->canvas, map->view, &hull->mesh, track->pose, hull_color(track));
            }
        }
    }
}

static void draw_parts(const MapPainter *map, const World *world) {
    EACH_SHIP(part, world) {
        const Ship *host = world_ship(world, part->host);
        if (host && is_to_scale(map->view, host->hull)) {
            map_hull_draw(map->canvas, map->view, &part->hull->mesh, part->pose, EGA_WHITE);
        }
    }
}

static void draw_track(const MapPainter *map, const Track *track, int since_tick,
                       float brightness) {
    Point from = map_view_project(map->view, track->pose.position);
    for (int i = track->point_count - 1; i >= 0 && track->points[i].tick >= since_tick; i--) {
        Point to = map_view_project(map->view, track->points[i].at);
        if (i == 0 || fabsf(to.x - from.x) + fabsf(to.y - from.y) >= 2) {
            canvas_line(map->canvas, from, to,
                        map_track_color(track, track->points[i].side, brightness));
            from = to;
        }
    }
}

// The wing's tracks only shadow the player's, and would hide those of the ships that it guards.
static float whole_track_brightness(const Track *track) {
    if (track->pilot == PILOT_WINGMAN) {
        return 0.3f;
    }
    return track->pilot == PILOT_PLAYER || hull_is_large(track->hull) ? 0.85f : 0.55f;
}

// A square round the point, which labels then keep out of. False if the point is out of view.
static bool reserve_mark(const MapPainter *map, Vec3 point, Rect *box) {
    Point at = map_view_project(map->view, point);
    if (!map_view_contains(map->view, at)) {
        return false;
    }
    *box = (Rect){floor_int(at.x) - 2, floor_int(at.y) - 2, 5, 5};
    if (map->labels->taken_count < MAP_MAX_BOXES / 2) { // a crowd must leave room for labels
        map_labels_reserve(map->labels, *box);
    }
    return true;
}

static void draw_cross(Canvas *canvas, Rect box, Pixel color) {
    for (int i = -1; i <= box.width; i++) {
        canvas_dot(canvas, box.x + i, box.y + i, color);
        canvas_dot(canvas, box.x + i, box.y + box.height - 1 - i, color);
    }
}

// A ship that cannot move, or that points at the viewer, is a square.
static void draw_arrow(const MapPainter *map, const Track *track, Rect box) {
    Vec3 nose = basis_to_local(map_view_axes(map->view), track->pose.basis.forward);
    Pixel color = track_color(track, 1);
    if (track->hull->speed == 0 || fabsf(nose.z) > 0.95f) {
        canvas_rect(map->canvas, (Rect){box.x + 1, box.y + 1, 3, 3}, color);
        return;
    }
    Vec3 way = vec_normalize(vec3(nose.x, -nose.y, 0));
    Point at = {box.x + 2.5f, box.y + 2.5f};
    const Point corners[] = {{at.x + 4.5f * way.x, at.y + 4.5f * way.y},
                             {at.x - 3 * (way.x + way.y), at.y - 3 * (way.y - way.x)},
                             {at.x - 3 * (way.x - way.y), at.y - 3 * (way.y + way.x)}};
    fill_polygon(map->canvas, corners, COUNT_OF(corners), color);
}

static void draw_marks(const MapPainter *map, MapContent content, const Track *track) {
    Rect box;
    if (!content.world && map_track_has_moved(map->view, track) &&
        reserve_mark(map, track->points[0].at, &box)) {
        canvas_frame(map->canvas, box, map_track_color(track, track->points[0].side, 1));
    }
    bool is_destroyed = track->status == STATUS_DESTROYED;
    if ((is_destroyed || shows_hull(content, track)) &&
        reserve_mark(map, track->pose.position, &box)) {
        if (is_destroyed) {
            draw_cross(map->canvas, box, track_color(track, content.world ? 0.6f : 1));
        } else if (!is_to_scale(map->view, track->hull)) {
            draw_arrow(map, track, box);
        }
    }
}

static void keep_labels_off_track(const MapPainter *map, const Track *track) {
    const MapView *view = map->view;
    for (int i = 1; i < track->point_count; i++) {
        map_labels_avoid(map->labels, map_view_project(view, track->points[i - 1].at),
                         map_view_project(view, track->points[i].at));
    }
}

static void keep_labels_off_hull(const MapPainter *map, const Track *track) {
    const MapView *view = map->view;
    const Mesh *mesh = &track->hull->mesh;
    if (track->hull->kind != HULL_SCENERY && is_to_scale(view, track->hull)) {
        for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
            Point first = map_view_project(view, pose_to_world(track->pose, face->corners[0]));
            Vec3 opposite = pose_to_world(track->pose, face->corners[face->corner_count / 2]);
            map_labels_avoid(map->labels, first, map_view_project(view, opposite));
        }
    }
}

static void label_events(const MapPainter *map, const LocationVisit *visit) {
    const Track *end = visit->tracks + mini(visit->track_count, MAP_MAX_BOXES);
    for (const Track *track = visit->tracks; track < end; track++) {
        keep_labels_off_track(map, track);
        keep_labels_off_hull(map, track);
    }
    map_events_label(map, visit);
}

void map_draw(Canvas *canvas, const MapView *view, const Font *font, MapContent content) {
    Arena scratch = {0};
    MapPainter map = {canvas, view, ARENA_NEW(&scratch, MapLabels, 1), &scratch};
    map.labels->view = view;
    map.labels->font = font;
    const LocationVisit *visit = content.visit;
    Rect old_clip = canvas->clip;
    canvas->clip = canvas_visible(canvas, view->area);
    canvas_rect(canvas, view->area, BACKGROUND);
    map_grid_draw_lines(&map);
    draw_hulls(&map, content);
    for (int i = visit->track_count - 1; i >= 0; i--) { // the player's goes on top
        if (!content.world) {
            draw_track(&map, &visit->tracks[i], 0, whole_track_brightness(&visit->tracks[i]));
        } else if (shows_hull(content, &visit->tracks[i])) {
            draw_track(&map, &visit->tracks[i], i == 0 ? 0 : content.world->tick - TRAIL_TICKS,
                       0.4f);
            keep_labels_off_hull(&map, &visit->tracks[i]);
        }
    }
    if (content.world) {
        draw_parts(&map, content.world);
        map_orders_draw(&map, content.world);
    }
    for (int i = visit->track_count - 1; i >= 0; i--) {
        draw_marks(&map, content, &visit->tracks[i]);
    }
    map_grid_draw_numbers(&map);
    if (content.world) {
        map_orders_label(&map, content.world);
    } else {
        label_events(&map, visit);
    }
    map_labels_draw(map.labels, canvas);
    canvas->clip = old_clip;
    arena_free(&scratch);
}
