// Where each ship has been in a flight, for the map.
#pragma once

#include "picket/sim/world.h"

typedef struct TrackPoint {
    Vec3 at;
    int tick;
    Side side; // from here on
} TrackPoint;

// Something that happened to a ship on its way.
typedef struct TrackEvent {
    TrackPoint point;
    const char *verb; // such as "turns hostile"
} TrackEvent;

// One ship's stay in one location. Turrets and nodes have no tracks.
typedef struct Track {
    ShipId ship;
    const char *name;
    const Hull *hull;
    PilotKind pilot;
    TrackPoint *points; // the first is where it arrived
    int point_count;
    TrackEvent *events; // only the first few
    int event_count;

    // As last seen. The status is STATUS_PRESENT until the track ends.
    Side side;
    Pose pose;
    ShipStatus status;
    bool is_disabled, is_docked;
    int last_tick;
} Track;

// The flight between two warps. Each has its own coordinates.
typedef struct LocationVisit {
    const MissionLocation *location;
    Track *tracks; // the player's is first
    int track_count;
} LocationVisit;

typedef struct FlightTracks {
    LocationVisit *visits;
    int visit_count;
    int point_count;
    int open_tracks[WORLD_MAX_SHIPS]; // by slot: 1 + an index into the last visit's tracks, or 0
} FlightTracks;

// Call this at launch and after each tick. Start from zeros.
void tracks_record(FlightTracks *tracks, Arena *arena, const World *world);
