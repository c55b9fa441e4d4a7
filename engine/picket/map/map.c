#include "picket/map/map.h"

#include "gfx/polygon_fill.h"
#include "picket/map/map_hulls.h"
#include "picket/map/map_painter.h"

enum { BACKGROUND = 0x001, SCENERY_COLOR = 0x778 };
enum { MIN_HULL_PIXELS = 6 };                 // in radius; a smaller hull is drawn as an arrow
enum { TRAIL_TICKS = 10 * TICKS_PER_SECOND }; // of a computer pilot's track, on a live map
enum { EVENT_REACH = 240, CLOCK_REACH = 12, MAX_CLOCKS = 12 };

static const char *const ENDINGS[] = {[STATUS_DESTROYED] = "destroyed",
                                      [STATUS_JUMPED] = "jumps",
                                      [STATUS_REMOVED] = "removed",
                                      [STATUS_THROUGH_RING] = "warps",
                                      [STATUS_LEFT_BEHIND] = "left behind"};

const char *map_time(Arena *arena, int tick) {
    int seconds = tick / TICKS_PER_SECOND;
    return arena_format(arena, "%d:%02d", seconds / 60, seconds % 60);
}

static Pixel track_color(const Track *track, float brightness) {
    return rgb_round(rgb_scale(rgb_of(map_ship_color(track->pilot, track->side)), brightness));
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
    Pixel color = track_color(track, brightness);
    Point from = map_view_project(map->view, track->pose.position);
    for (int i = track->point_count - 1; i >= 0 && track->points[i].tick >= since_tick; i--) {
        Point to = map_view_project(map->view, track->points[i].at);
        if (i == 0 || fabsf(to.x - from.x) + fabsf(to.y - from.y) >= 2) {
            canvas_line(map->canvas, from, to, color);
            from = to;
        }
    }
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

static bool has_moved(const MapView *view, const Track *track) {
    const float min_pixels = 6;
    for (int i = 1; i < track->point_count; i++) {
        if (vec_distance(track->points[i].at, track->points[0].at) > min_pixels * view->scale) {
            return true;
        }
    }
    return false;
}

static void draw_marks(const MapPainter *map, MapContent content, const Track *track) {
    Rect box;
    if (!content.world && has_moved(map->view, track) &&
        reserve_mark(map, track->points[0].at, &box)) {
        canvas_frame(map->canvas, box, track_color(track, 1));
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

static void add_event_label(const MapPainter *map, const Track *track, Vec3 at, const char *text) {
    map_labels_add(map->labels, (MapLabel){text, track_color(track, 1),
                                           map_view_project(map->view, at), EVENT_REACH});
}

static const char *with_arrival(const MapPainter *map, const Track *track) {
    return arena_format(map->scratch, "%s at %s", track->name,
                        map_time(map->scratch, track->points[0].tick));
}

// A ship that stayed in one place gets one label for both of its ends.
static void label_end(const MapPainter *map, const Track *track) {
    bool moved = has_moved(map->view, track);
    const char *text = moved ? track->name : with_arrival(map, track);
    if (track->status != STATUS_PRESENT) {
        text = arena_format(map->scratch, "%s%s %s %s", text, moved ? "" : ",",
                            ENDINGS[track->status], map_time(map->scratch, track->last_tick));
    } else if (track->is_disabled || track->is_docked) {
        text =
            arena_format(map->scratch, "%s, %s", text, track->is_disabled ? "disabled" : "docked");
    }
    add_event_label(map, track, track->pose.position, text);
}

// Marks the time along the track, every half minute or a multiple of that.
static void draw_clocks(const MapPainter *map, const Track *track) {
    int period = 30 * TICKS_PER_SECOND;
    while (track->last_tick - track->points[0].tick > MAX_CLOCKS * period) {
        period *= 2;
    }
    for (int i = 1; i < track->point_count; i++) {
        TrackPoint point = track->points[i];
        Point at = map_view_project(map->view, point.at);
        if (point.tick % period == 0 && map_view_contains(map->view, at)) {
            canvas_rect(map->canvas, (Rect){floor_int(at.x) - 1, floor_int(at.y) - 1, 3, 3},
                        track_color(track, 1));
            map_labels_add(map->labels, (MapLabel){map_time(map->scratch, point.tick),
                                                   track_color(track, 0.7f), at, CLOCK_REACH});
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
    draw_clocks(map, &visit->tracks[0]);
    for (const Track *track = visit->tracks; track < end; track++) {
        label_end(map, track);
        if (has_moved(map->view, track)) {
            add_event_label(map, track, track->points[0].at, with_arrival(map, track));
        }
    }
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
            draw_track(&map, &visit->tracks[i], 0, i == 0 ? 0.8f : 0.55f);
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
