// The members of a World that a film holds, besides the poses. To show something new in films, add
// a row in track_fields.c. A file names its fields, so an old film has 0 for a new one.
#pragma once

#include <stddef.h>

#include "picket/film/footage.h"

typedef enum TrackFieldType {
    STORED_BOOL,
    STORED_INT,      // or an enum, or a ShipId
    STORED_FLOAT,    // stored in steps
    STORED_TEXT,     // an array of char
    STORED_STRING,   // a pointer to text
    STORED_HULL,     // stored as the number of its track, among the hulls'
    STORED_PART,     // stored as the system that it powers
    STORED_LOCATION, // stored as its id
} TrackFieldType;

typedef struct TrackField {
    const char *name; // in files, so it must not change
    size_t offset, size;
    TrackFieldType type;
    int32_t limit; // an integer's largest value, or 0 for any; the steps in 1 of a float
} TrackField;

// The fields are members of a Hull, a Ship, a Missile, an Objective or the World.
typedef struct TrackKindInfo {
    const char *name;
    const TrackField *fields;
    int field_count;
} TrackKindInfo;

enum { SEAT_LOCATION_FIELD = 0 };

extern const TrackKindInfo TRACK_KINDS[TRACK_KIND_COUNT];
