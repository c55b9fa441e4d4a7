#include "picket/flight/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

const char *const OUTCOME_NAMES[] = {"open", "won", "lost", "timeout", "error", NULL};

void report_open(Report *report, const char *mission, const char *pilot, uint64_t seed) {
    *report = (Report){.mission = mission,
                       .pilot = pilot,
                       .seed = seed,
                       .dead = cJSON_CreateArray(),
                       .events = cJSON_CreateArray()};
}

void report_free(Report *report) {
    cJSON_Delete(report->dead);
    cJSON_Delete(report->events);
}

bool report_is_full(const Report *report) {
    return report->event_count >= REPORT_MAX_EVENTS ||
           report->text_bytes > (size_t)REPORT_MAX_MEGABYTES << 20;
}

static double seconds_of(int ticks) {
    return round(ticks * 1000.0 / TICKS_PER_SECOND) / 1000;
}

// Names come from a mod's files, and go on to the terminal and into saves.
static void add_text(cJSON *event, const char *key, const char *text) {
    text_make_printable(cJSON_AddStringToObject(event, key, text)->valuestring);
}

static cJSON *add_event(Report *report, const char *kind, const Ship *who) {
    cJSON *event = cJSON_CreateObject();
    cJSON_AddNumberToObject(event, "t", seconds_of(report->ticks));
    add_text(event, "kind", kind);
    if (who) {
        add_text(event, "who", who->name);
    }
    cJSON_AddItemToArray(report->events, event);
    report->event_count++;
    return event;
}

static void add_spawn(Report *report, const Ship *ship) {
    cJSON *event = add_event(report, "spawn", ship);
    add_text(event, "hull", ship->hull->id);
    add_text(event, "side", SIDE_NAMES[ship->side]);
    cJSON_AddNumberToObject(event, "skill", round(ship->skill * 1000.0) / 1000);
}

static void add_death(Report *report, const World *world, const Ship *ship, const Ship *killer) {
    cJSON *event = add_event(report, "destroyed", ship);
    const Ship *host = world_ship(world, ship->host);
    if (host) {
        add_text(event, "of", host->name);
    }
    add_text(event, "by", killer ? killer->name : "");
    if (ship->pilot == PILOT_WINGMAN) {
        cJSON_AddTrueToObject(event, "wingman");
        cJSON_AddItemToArray(report->dead, cJSON_CreateString(ship->name));
    }
    if (killer && ship->side == SIDE_HOSTILE && !host) {
        report->player_kills += killer->pilot == PILOT_PLAYER;
        report->wing_kills += killer->pilot == PILOT_WINGMAN;
    }
}

static void add_pair(Report *report, const char *kind, const Ship *who, const char *key,
                     const Ship *other) {
    add_text(add_event(report, kind, who), key, other ? other->name : "");
}

static void take_in_players(Report *report, const World *world, EventKind kind, const Ship *other) {
    if (kind == EVENT_JUMP || kind == EVENT_DRIVE_START) {
        add_event(report, kind == EVENT_JUMP ? "jump" : "drive_start", NULL);
    } else if (kind == EVENT_DRIVE_REFUSED) {
        add_event(report, "drive_refused", other);
    } else if (kind == EVENT_LOCK || kind == EVENT_LAUNCH) {
        add_event(report, kind == EVENT_LOCK ? "lock" : "missile", other);
    } else if (kind == EVENT_WARP) {
        cJSON *event = add_event(report, "warp", NULL);
        add_text(event, "location", world->location_id);
        add_text(event, "place", report->place);
    }
}

static void take_in_others(Report *report, EventKind kind, const Ship *ship, const Ship *other) {
    if (kind == EVENT_SPAWN && ship_is_vessel(ship)) {
        add_spawn(report, ship);
    } else if (kind == EVENT_JUMP) {
        add_event(report, "fled", ship);
    } else if (kind == EVENT_THROUGH_RING) {
        add_text(add_event(report, "through", ship), "location", ship->destination);
    } else if (kind == EVENT_LAUNCH) {
        add_pair(report, "launch", ship, "at", other);
    } else if (kind == EVENT_HOOKED || kind == EVENT_LINE_BROKEN) {
        add_pair(report, kind == EVENT_HOOKED ? "hooked" : "unhooked", ship, "load", other);
    }
}

static void take_in(Report *report, const World *world, const Event *event) {
    const Ship *player = world_player(world);
    const Ship *ship = world_ship(world, event->ship);
    const Ship *other = world_ship(world, event->other);
    if (event_is_hit(event)) {
        report->hits_taken += ship == player;
        report->hits_scored += other == player;
    } else if (event->kind == EVENT_DESTROYED) {
        add_death(report, world, ship, other);
    } else if (report_is_full(report) && event->kind != EVENT_WARP) {
        return;
    } else if (event->kind == EVENT_COLLISION) {
        add_pair(report, "collision", ship, "with", other);
    } else if (ship == player) {
        take_in_players(report, world, event->kind, other);
    } else if (ship) {
        take_in_others(report, event->kind, ship, other);
    }
}

void report_read_events(Report *report, const World *world) {
    if (report->ticks != world->tick) {
        report->ticks = world->tick;
        report->events_read = 0;
    }
    while (report->events_read < world->event_count) {
        take_in(report, world, &world->events[report->events_read++]);
    }
}

void report_add(Report *report, const World *world, const char *kind, const char *const *fields) {
    report_read_events(report, world);
    cJSON *event = add_event(report, kind, NULL);
    for (; *fields; fields += 2) {
        add_text(event, fields[0], fields[1]);
        report->text_bytes += sizeof *event + strlen(fields[1]);
    }
}

void report_mark_last(Report *report, const char *key) {
    cJSON_AddTrueToObject(report->events->child->prev,
                          key); // a list's first points back to its last
}

cJSON *report_json(const Report *report) {
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, report->hash);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "mission", report->mission);
    cJSON_AddNumberToObject(json, "seed", (double)report->seed);
    cJSON_AddStringToObject(json, "pilot", report->pilot);
    cJSON_AddStringToObject(json, "outcome", OUTCOME_NAMES[report->outcome]);
    cJSON_AddStringToObject(json, "reason", report->reason.text);
    cJSON_AddNumberToObject(json, "seconds", seconds_of(report->ticks));
    cJSON_AddStringToObject(json, "hash", hash);
    cJSON_AddItemReferenceToObject(json, "dead", report->dead);
    cJSON *kills = cJSON_AddObjectToObject(json, "kills");
    cJSON_AddNumberToObject(kills, "player", report->player_kills);
    cJSON_AddNumberToObject(kills, "wing", report->wing_kills);
    cJSON *hits = cJSON_AddObjectToObject(json, "hits");
    cJSON_AddNumberToObject(hits, "taken", report->hits_taken);
    cJSON_AddNumberToObject(hits, "scored", report->hits_scored);
    cJSON_AddItemReferenceToObject(json, "events", report->events);
    return json;
}
