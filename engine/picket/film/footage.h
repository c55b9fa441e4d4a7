// What was seen in a flight, as integers. recorder.c makes it from a World, and playback.c makes a
// World from it. Nothing in it depends on the rules or the files that the flight was flown with.
#pragma once

#include "base/series.h"
#include "picket/sim/world.h"

enum {
    FILM_MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND,
    FILM_MAX_TRACKS = 20000,
    FILM_MAX_HULLS = 1000,
};

// A value that changes in steps. It is 0 before its first tick.
typedef struct Channel {
    Series ticks, values;
    int32_t latest; // while recording
} Channel;

// Poses at some ticks, with a smooth curve through them. See path.h.
enum { PATH_COMPONENTS = 7 }; // a position and a quaternion
typedef struct Path {
    int32_t precision; // multiplies the steps in a metre, and in a turn
    Series ticks, components[PATH_COMPONENTS];
} Path;

typedef enum TrackKind {
    TRACK_HULL, // its figures, so that the gauges read as they did
    TRACK_SHIP,
    TRACK_MISSILE,
    TRACK_OBJECTIVE,
    TRACK_SEAT,
    TRACK_KIND_COUNT
} TrackKind;

// One thing over a stretch of time. A ship gets a new track when it returns or is teleported.
typedef struct FilmTrack {
    int32_t kind; // a TrackKind
    int32_t id;   // a ShipId, or an objective's place in the list
    int32_t first_tick, last_tick;
    Path path;         // a part's is in its host's frame
    Channel *channels; // one for each of the kind's fields; see track_fields.h
} FilmTrack;

// Bolts and events are tables, in order of time, with a series for each column.
enum {
    COLUMN_TICK,
    COLUMN_KIND, // an EventKind; for a bolt, twice its Side, plus 1 if it is heavy
    COLUMN_SHIP,
    COLUMN_X, // an event's position is relative to its ship's
    COLUMN_Y,
    COLUMN_Z,
    COLUMN_OTHER, // an event's other ship; the ticks that a bolt lasts
    EVENT_COLUMNS,
    COLUMN_VELOCITY = EVENT_COLUMNS, // three of them, in m/s
    BOLT_COLUMNS = COLUMN_VELOCITY + 3,
};
#define FOOTAGE_STEPS_PER_METRE 8.0f

typedef struct Footage {
    int32_t last_tick;
    FilmTrack *tracks; // in the order that they began, and the seat's first
    int32_t track_count;
    Series events[EVENT_COLUMNS]; // all but the shots, which the bolts imply
    Series bolts[BOLT_COLUMNS];
    const char **texts; // a channel holds an index from 1, or 0 for empty text
    int text_count;
} Footage;

static inline int32_t channel_at(const Channel *channel, int tick) {
    int count = series_count_up_to(channel->ticks, tick);
    return count > 0 ? channel->values.values[count - 1] : 0;
}

static inline const char *footage_text(const Footage *footage, int32_t index) {
    return index >= 1 && index <= footage->text_count ? footage->texts[index - 1] : "";
}

// Keeps a value in range, whatever the flight or the file held.
static inline int32_t footage_round(float value) {
    return floor_int(clampf(value, -1e8f, 1e8f) + 0.5f);
}
