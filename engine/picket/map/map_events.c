// The labels of a whole flight's map. Each says what a ship did at that place, and when.
#include <stdlib.h>
#include <string.h>

#include "picket/map/map_painter.h"

enum { EVENT_REACH = 240, CLOCK_REACH = 12, MAX_CLOCKS = 12 };
static const float FLIGHT_SPREAD = 600; // metres: ships that arrive this near can share a label

static const char *const ENDINGS[] = {[STATUS_DESTROYED] = "destroyed",
                                      [STATUS_JUMPED] = "jumps",
                                      [STATUS_REMOVED] = "removed",
                                      [STATUS_THROUGH_RING] = "warps",
                                      [STATUS_LEFT_BEHIND] = "left behind"};

bool map_track_has_moved(const MapView *view, const Track *track) {
    const float min_pixels = 6;
    for (int i = 1; i < track->point_count; i++) {
        if (vec_distance(track->points[i].at, track->points[0].at) > min_pixels * view->scale) {
            return true;
        }
    }
    return false;
}

static void add_label(const MapPainter *map, const Track *track, TrackPoint point,
                      const char *text) {
    map_labels_add(map->labels, (MapLabel){text, map_track_color(track, point.side, 1),
                                           map_view_project(map->view, point.at), EVENT_REACH});
}

static const char *with_time(const MapPainter *map, const char *who, const char *verb, int tick) {
    return arena_format(map->scratch, "%s %s %s", who, verb, map_time(map->scratch, tick));
}

static bool is_there_at_start(const LocationVisit *visit, const Track *track) {
    return track->points[0].tick == visit->tracks[0].points[0].tick;
}

// The last word of a name such as "Raider 3", or NULL if that is not a number.
static const char *number_in(const char *name) {
    const char *space = strrchr(name, ' ');
    return space && space[1] && !space[1 + strspn(space + 1, "0123456789")] ? space + 1 : NULL;
}

// Whether `next` is the following ship of the same flight.
static bool arrives_with(const MapView *view, const Track *track, const Track *next) {
    const char *number = number_in(track->name), *next_number = number_in(next->name);
    TrackPoint start = track->points[0], next_start = next->points[0];
    return number && next_number && start.tick == next_start.tick &&
           start.side == next_start.side &&
           strncmp(track->name, next->name, (size_t)(number - track->name)) == 0 &&
           strtol(next_number, NULL, 10) - 1 == strtol(number, NULL, 10) &&
           vec_distance(start.at, next_start.at) < FLIGHT_SPREAD && map_track_has_moved(view, next);
}

// One label for the ships from `first` to `last`.
static void label_arrival(const MapPainter *map, const LocationVisit *visit, const Track *first,
                          const Track *last) {
    bool is_one = first == last;
    const char *who = is_one
                          ? first->name
                          : arena_format(map->scratch, "%s-%s", first->name, number_in(last->name));
    add_label(map, first, first->points[0],
              is_there_at_start(visit, first)
                  ? arena_format(map->scratch, "%s %s", who, is_one ? "starts" : "start")
                  : with_time(map, who, is_one ? "arrives" : "arrive", first->points[0].tick));
}

// A ship that stayed in one place gets one label for both of its ends.
static void label_end(const MapPainter *map, const LocationVisit *visit, const Track *track) {
    bool moved = map_track_has_moved(map->view, track);
    bool has_arrival = !moved && !is_there_at_start(visit, track);
    const char *text =
        has_arrival ? with_time(map, track->name, "arrives", track->points[0].tick) : track->name;
    if (track->status != STATUS_PRESENT) {
        text = with_time(map, has_arrival ? arena_format(map->scratch, "%s,", text) : text,
                         ENDINGS[track->status], track->last_tick);
    } else if (track->is_disabled || track->is_docked) {
        text =
            arena_format(map->scratch, "%s, %s", text, track->is_disabled ? "disabled" : "docked");
    } else if (moved) {
        text = arena_format(map->scratch, "%s at the end", text);
    }
    add_label(map, track, (TrackPoint){track->pose.position, track->last_tick, track->side}, text);
}

static void draw_dot(const MapPainter *map, const Track *track, TrackPoint point) {
    Point at = map_view_project(map->view, point.at);
    if (map_view_contains(map->view, at)) {
        canvas_rect(map->canvas, (Rect){floor_int(at.x) - 1, floor_int(at.y) - 1, 3, 3},
                    map_track_color(track, point.side, 1));
    }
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
        if (point.tick % period == 0) {
            draw_dot(map, track, point);
            map_labels_add(map->labels,
                           (MapLabel){map_time(map->scratch, point.tick),
                                      map_track_color(track, point.side, 0.7f), at, CLOCK_REACH});
        }
    }
}

void map_events_label(const MapPainter *map, const LocationVisit *visit) {
    const Track *end = visit->tracks + mini(visit->track_count, MAP_MAX_BOXES);
    draw_clocks(map, &visit->tracks[0]);
    for (const Track *track = visit->tracks; track < end; track++) {
        for (int i = 0; i < track->event_count; i++) {
            TrackEvent event = track->events[i];
            draw_dot(map, track, event.point);
            add_label(map, track, event.point,
                      with_time(map, track->name, event.verb, event.point.tick));
        }
        label_end(map, visit, track);
    }
    for (const Track *track = visit->tracks; track < end; track++) {
        bool is_beside_player = track->pilot == PILOT_WINGMAN && is_there_at_start(visit, track);
        if (!is_beside_player && map_track_has_moved(map->view, track)) {
            const Track *first = track;
            while (track + 1 < end && arrives_with(map->view, track, track + 1)) {
                track++;
            }
            label_arrival(map, visit, first, track);
        }
    }
}
