// Makes the footage of a flight. It only reads the world. A flight that would pass a film's limits
// is recorded up to there.
#pragma once

#include "picket/film/footage.h"

// A ship or missile that is being followed.
typedef struct OpenTrack {
    int track;         // its index
    uint32_t identity; // a ShipId or a missile's serial number
    ShipStatus status;
    int sampled_tick; // of its path
    Pose pose;        // in the latest tick, as it may be gone in the next
} OpenTrack;

typedef struct Recorder {
    Arena *arena;
    Footage footage;
    const Hull **hulls; // in the order of their tracks
    int hull_count;
    OpenTrack ships[WORLD_MAX_SHIPS]; // by slot
    OpenTrack missiles[WORLD_MAX_MISSILES];
    int missile_count;
    int seat_track, objective_tracks[WORLD_MAX_OBJECTIVES], objective_track_count;
    Series bolt_rows; // by serial number, from 0
    long value_count; // roughly, for the limit on size
    bool is_full;
} Recorder;

// Start from a zeroed Recorder with an arena. Call this at launch and after each tick.
void recorder_update(Recorder *recorder, const World *world);

// Brings the footage up to the latest tick. Recording can continue afterward.
const Footage *recorder_footage(Recorder *recorder, const World *world);
