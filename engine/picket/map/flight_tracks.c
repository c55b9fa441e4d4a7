#include "picket/map/flight_tracks.h"

#include <string.h>

enum { SAMPLE_TICKS = TICKS_PER_SECOND / 4 };
enum { MAX_POINTS = 1000000 };   // after this, only the player's track bends
enum { MAX_EVENTS = 8 };         // on one track
static const float MIN_STEP = 5; // metres

static bool has_warped(const World *world) {
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_WARP) {
            return true;
        }
    }
    return false;
}

static void begin_visit(FlightTracks *tracks, Arena *arena, const World *world) {
    if (tracks->visit_count > 0) {
        const LocationVisit *left = &tracks->visits[tracks->visit_count - 1];
        for (Track *track = left->tracks; track < left->tracks + left->track_count; track++) {
            if (track->status == STATUS_PRESENT && world_present_ship(world, track->ship)) {
                track->status = STATUS_THROUGH_RING;
            }
        }
    }
    memset(tracks->open_tracks, 0, sizeof tracks->open_tracks);
    ARENA_PUSH(arena, tracks->visits, tracks->visit_count,
               (LocationVisit){.location = world->location});
}

static void add_event(Arena *arena, Track *track, TrackPoint point, const char *verb) {
    if (track->point_count > 0 && track->event_count < MAX_EVENTS) {
        ARENA_PUSH(arena, track->events, track->event_count, ((TrackEvent){point, verb}));
    }
}

static void extend(FlightTracks *tracks, Arena *arena, Track *track, const Ship *ship, int tick) {
    static const char *const TURNS[] = {[SIDE_FRIEND] = "turns friendly",
                                        [SIDE_HOSTILE] = "turns hostile",
                                        [SIDE_NEUTRAL] = "turns neutral"};
    TrackPoint point = {ship->pose.position, tick, ship->side};
    bool has_turned = ship->side != track->side;
    bool is_docked = ship->docking.phase == DOCKING_DOCKED;
    if (has_turned) {
        add_event(arena, track, point, TURNS[ship->side]);
    }
    if (ship->is_disabled && !track->is_disabled) {
        add_event(arena, track, point, "disabled");
    }
    if (is_docked && !track->is_docked) {
        add_event(arena, track, point, "docks");
    }
    track->side = ship->side;
    track->pose = ship->pose;
    track->status = ship->status;
    track->is_disabled = ship->is_disabled;
    track->is_docked = is_docked;
    track->last_tick = tick;
    bool has_room = tracks->point_count < MAX_POINTS || ship->pilot == PILOT_PLAYER;
    if (track->point_count == 0 || (has_turned && has_room) ||
        (tick % SAMPLE_TICKS == 0 && has_room &&
         vec_distance(track->points[track->point_count - 1].at, point.at) > MIN_STEP)) {
        ARENA_PUSH(arena, track->points, track->point_count, point);
        tracks->point_count++;
    }
}

void tracks_record(FlightTracks *tracks, Arena *arena, const World *world) {
    if (tracks->visit_count == 0 || has_warped(world)) {
        begin_visit(tracks, arena, world);
    }
    LocationVisit *visit = &tracks->visits[tracks->visit_count - 1];
    EACH_SLOT(ship, world) {
        int *open = &tracks->open_tracks[ship - world->ships];
        bool is_present = ship->status == STATUS_PRESENT;
        if (*open == 0 && (is_present || visit->track_count == 0) && ship->host == NO_SHIP) {
            Track track = {.ship = ship->id,
                           .name = arena_format(arena, "%s", ship->name),
                           .hull = ship->hull,
                           .pilot = ship->pilot};
            ARENA_PUSH(arena, visit->tracks, visit->track_count, track);
            *open = visit->track_count;
        }
        if (*open > 0) {
            extend(tracks, arena, &visit->tracks[*open - 1], ship, world->tick);
            *open = is_present ? *open : 0;
        }
    }
}
