// What happened in a flight, as `picket sim --json` gives it and a debrief reads it.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "picket/sim/world.h"

enum { REPORT_MAX_EVENTS = 50000, REPORT_MAX_MEGABYTES = 16 };

typedef struct Report {
    const char *mission, *pilot;
    uint64_t seed;

    Outcome outcome;
    Error reason;
    char cause[WORLD_TEXT_SIZE]; // a code for why the mission was lost, or empty
    int ticks;
    uint64_t hash;
    int player_kills, wing_kills;
    int hits_taken, hits_scored; // by the player
    int shots_fired, shots_hit;  // the player's bolts and missiles
    int shots_hit_large;         // those of shots_hit that struck a large hull
    int rescues;                 // calls for help that the player answered
    float damage;                // that hits did to the player, in whole hulls
    int combat_ticks;            // with a hostile near enough to block the drive
    double combat_words;         // on the radio in those ticks
    cJSON *dead, *events;
    int event_count;
    size_t text_bytes; // that the script has added

    int events_read; // how many of the world's events in tick `ticks`
    float health;    // the player's, when events were last read
} Report;

void report_open(Report *report, const char *mission, const char *pilot, uint64_t seed);
void report_free(Report *report);

// Once the report is full, the script may add nothing, and only essential events are recorded.
bool report_is_full(const Report *report);

// Records the world's events that the report has not seen yet.
void report_read_events(Report *report, const World *world);

// Records an event of the script's, after the world's events so far. `fields` holds pairs of key
// and text, and ends with NULL.
void report_add(Report *report, const World *world, const char *kind, const char *const *fields);

// A report gives times in seconds, to three decimal places.
double report_seconds(int ticks);
int report_event_tick(const cJSON *event);

// For adding a field that is not text.
cJSON *report_last_event(Report *report);

// The caller owns the result, which refers to the report's own lists.
cJSON *report_json(const Report *report);
