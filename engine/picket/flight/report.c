#include "picket/flight/report.h"
#include "picket/sim/knockouts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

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

double report_seconds(int ticks) {
    return round(ticks * 1000.0 / TICKS_PER_SECOND) / 1000;
}

int report_event_tick(const cJSON *event) {
    return (int)lround(cJSON_GetNumberValue(cJSON_GetObjectItem(event, "t")) * TICKS_PER_SECOND);
}

// Names come from mods and end up in the terminal and in saves, so control characters are removed.
static void add_text(cJSON *event, const char *key, const char *text) {
    text_make_printable(cJSON_AddStringToObject(event, key, text)->valuestring);
}

static cJSON *add_event(Report *report, const char *kind) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "t", report_seconds(report->ticks));
    add_text(json, "kind", kind);
    cJSON_AddItemToArray(report->events, json);
    report->event_count++;
    return json;
}

static void add_ship(cJSON *json, const char *key, const Ship *ship) {
    if (key) {
        add_text(json, key, ship ? ship->name : "");
    }
}

// For an epitaph, which names a whole ship and not its turret.
static void add_killer(cJSON *json, const World *world, const Ship *killer) {
    const Ship *host = world_ship(world, killer->host);
    add_ship(json, host ? "by_host" : NULL, host);
    add_text(json, "by_hull", (host ? host : killer)->hull->id);
    if (killer->pilot == PILOT_PLAYER) {
        cJSON_AddTrueToObject(json, "by_player");
    }
}

static void add_death(Report *report, cJSON *json, const World *world, const Event *event) {
    const Ship *ship = world_ship(world, event->ship);
    const Ship *killer = world_ship(world, event->other);
    const Ship *host = world_ship(world, ship->host);
    add_ship(json, host ? "of" : NULL, host);
    add_ship(json, "by", killer);
    if (ship->pilot == PILOT_WINGMAN && killer) {
        add_killer(json, world, killer);
    }
    if (ship->pilot == PILOT_WINGMAN) {
        cJSON_AddTrueToObject(json, "wingman");
        cJSON_AddItemToArray(report->dead, cJSON_CreateString(ship->name));
    }
    if (killer && ship->side == SIDE_HOSTILE && !host) {
        report->player_kills += killer->pilot == PILOT_PLAYER;
        report->wing_kills += killer->pilot == PILOT_WINGMAN;
    }
}

// The fields that are more than the name of one of the event's two ships.
static void add_details(Report *report, cJSON *json, const World *world, const Event *event) {
    const Ship *ship = world_ship(world, event->ship);
    if (event->kind == EVENT_SPAWN) {
        add_text(json, "hull", ship->hull->id);
        add_text(json, "side", SIDE_NAMES[ship->side]);
        cJSON_AddNumberToObject(json, "skill", round(ship->skill * 1000.0) / 1000);
    } else if (event->kind == EVENT_DESTROYED) {
        add_death(report, json, world, event);
    } else if (event->kind == EVENT_SIDE) {
        add_text(json, "side", SIDE_NAMES[ship->side]);
    } else if (event->kind == EVENT_SYSTEM_LOST) {
        add_text(json, "system", SYSTEM_NAMES[world_ship(world, event->other)->part->powers]);
    } else if (event->kind == EVENT_KNOCKOUT) {
        add_text(json, "system", KNOCKOUT_NAMES[world->knockouts.latest]);
    } else if (event->kind == EVENT_THROUGH_RING) {
        add_text(json, "location", ship->destination->id);
    } else if (event->kind == EVENT_WARP) {
        add_text(json, "location", world->location->id);
        add_text(json, "place", world->location->name);
    }
}

// A collision is two hits at one point, one on each ship.
static bool is_collision_hit(const World *world, const Event *hit) {
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event_is_hit(event) && event->ship == hit->other &&
            vec_distance(event->at, hit->at) == 0) {
            return true;
        }
    }
    return false;
}

static void count_gunnery(Report *report, const World *world, const Event *event) {
    const Ship *player = world_player(world);
    const Ship *ship = world_ship(world, event->ship);
    if (event->kind == EVENT_SHOT || event->kind == EVENT_HEAVY_SHOT ||
        event->kind == EVENT_LAUNCH) {
        report->shots_fired += ship == player;
    } else if (event->other != player->id || report->shots_hit == report->shots_fired) {
        return;
    } else if (event->kind == EVENT_LINE_HIT) {
        report->shots_hit++;
    } else if (event_is_hit(event) && ship->side != SIDE_FRIEND &&
               !is_collision_hit(world, event)) {
        report->shots_hit++;
        report->shots_hit_large += hull_is_large(ship->hull);
    }
}

static void read_event(Report *report, const World *world, const Event *event) {
    const EventKindInfo *type = &EVENT_KIND_INFO[event->kind];
    const Ship *player = world_player(world);
    const Ship *ship = world_ship(world, event->ship);
    report->hits_taken += event_is_hit(event) && ship == player;
    report->hits_scored += event_is_hit(event) && event->other == player->id;
    count_gunnery(report, world, event);
    if (event->kind == EVENT_HULL_HIT && ship == player) {
        report->damage += maxf(0, report->health - ship_health(player));
        report->health = ship_health(player);
    }

    const EventReport *format =
        ship == player && type->player_report.name ? &type->player_report : &type->report;
    if (!format->name || type->is_reported_by_script ||
        (report_is_full(report) && !format->is_essential) ||
        (event->kind == EVENT_SPAWN && (ship == player || !ship_is_vessel(ship)))) {
        return;
    }
    cJSON *json = add_event(report, format->name);
    add_ship(json, format->ship_key, ship);
    add_ship(json, format->other_key, world_ship(world, event->other));
    add_details(report, json, world, event);
}

// A line's words are spread evenly over its time on the air.
static void count_combat_tick(Report *report, const World *world) {
    const RadioLine *line = &world->seat.radio;
    report->combat_ticks++;
    if (world->tick <= line->end_tick) {
        report->combat_words += (double)line->words / (line->end_tick - line->start_tick);
    }
}

void report_read_events(Report *report, const World *world) {
    if (report->ticks != world->tick) {
        if (world->seat.drive.blocker != NO_SHIP) {
            count_combat_tick(report, world);
        }
        report->ticks = world->tick;
        report->events_read = 0;
    }
    while (report->events_read < world->event_count) {
        read_event(report, world, &world->events[report->events_read++]);
    }
    report->health = ship_health(world_player(world));
    report->rescues = world->seat.help_calls_answered;
}

void report_add(Report *report, const World *world, const char *kind, const char *const *fields) {
    report_read_events(report, world);
    cJSON *event = add_event(report, kind);
    for (; *fields; fields += 2) {
        add_text(event, fields[0], fields[1]);
        report->text_bytes += sizeof *event + strlen(fields[1]);
    }
}

cJSON *report_last_event(Report *report) {
    return report->events->child->prev; // in cJSON, the first child's `prev` is the last child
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
    cJSON_AddStringToObject(json, "cause", report->cause);
    cJSON_AddNumberToObject(json, "seconds", report_seconds(report->ticks));
    cJSON_AddStringToObject(json, "hash", hash);
    cJSON_AddItemReferenceToObject(json, "dead", report->dead);
    cJSON *kills = cJSON_AddObjectToObject(json, "kills");
    cJSON_AddNumberToObject(kills, "player", report->player_kills);
    cJSON_AddNumberToObject(kills, "wing", report->wing_kills);
    cJSON *hits = cJSON_AddObjectToObject(json, "hits");
    cJSON_AddNumberToObject(hits, "taken", report->hits_taken);
    cJSON_AddNumberToObject(hits, "scored", report->hits_scored);
    cJSON *shots = cJSON_AddObjectToObject(json, "shots");
    cJSON_AddNumberToObject(shots, "fired", report->shots_fired);
    cJSON_AddNumberToObject(shots, "hit", report->shots_hit);
    cJSON_AddNumberToObject(shots, "hit_large", report->shots_hit_large);
    cJSON_AddNumberToObject(json, "damage", ceil(report->damage * 1000.0) / 1000);
    cJSON_AddNumberToObject(json, "rescues", report->rescues);
    cJSON *combat = cJSON_AddObjectToObject(json, "combat");
    cJSON_AddNumberToObject(combat, "seconds", report_seconds(report->combat_ticks));
    cJSON_AddNumberToObject(combat, "radio_words", round(report->combat_words));
    cJSON_AddItemReferenceToObject(json, "events", report->events);
    return json;
}
