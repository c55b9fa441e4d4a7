#include "picket/map/flight_tracks.h"

#include <string.h>

enum { SAMPLE_TICKS = TICKS_PER_SECOND / 4 };
enum { MAX_POINTS = 1000000 };   // after this, only the player's track bends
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
        tracks->visits[tracks->visit_count - 1].tracks[0].status = STATUS_THROUGH_RING;
    }
    memset(tracks->open_tracks, 0, sizeof tracks->open_tracks);
    ARENA_PUSH(arena, tracks->visits, tracks->visit_count,
               (LocationVisit){.location = world->location});
}

static void extend(FlightTracks *tracks, Arena *arena, Track *track, const Ship *ship, int tick) {
    track->side = ship->side;
    track->pose = ship->pose;
    track->status = ship->status;
    track->is_disabled = ship->is_disabled;
    track->is_docked = ship->docking.phase == DOCKING_DOCKED;
    track->last_tick = tick;
    TrackPoint point = {ship->pose.position, tick};
    bool has_room = tracks->point_count < MAX_POINTS || ship->pilot == PILOT_PLAYER;
    if (track->point_count == 0 ||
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
