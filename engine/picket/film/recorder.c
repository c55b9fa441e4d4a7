#include "picket/film/recorder.h"

#include <string.h>

#include "base/text.h"
#include "picket/film/path.h"
#include "picket/film/track_fields.h"

// Ticks between samples. A ship's fields are also sampled when an event names it. The cockpit
// magnifies every error in the player's orientation, so that needs the most.
enum {
    PLAYER_INTERVAL = 2,
    MISSILE_INTERVAL = 4,
    SHIP_INTERVAL = 8,
    PART_INTERVAL = 16,
    SEAT_INTERVAL = 6
};
enum { FINE_PRECISION = 16, MAX_VALUES = 4000000 };
static const float TELEPORT_METRES = 100; // in one tick

static int add_track(Recorder *recorder, TrackKind kind, uint32_t id, int tick) {
    Footage *footage = &recorder->footage;
    FilmTrack track = {.kind = kind,
                       .id = (int32_t)id,
                       .first_tick = tick,
                       .last_tick = FILM_MAX_TICKS,
                       .path.precision = 1,
                       .channels =
                           ARENA_NEW(recorder->arena, Channel, TRACK_KINDS[kind].field_count)};
    ARENA_PUSH(recorder->arena, footage->tracks, footage->track_count, track);
    return footage->track_count - 1;
}

static int32_t text_index(Recorder *recorder, const char *text, int32_t previous) {
    Footage *footage = &recorder->footage;
    text = text ? text : ""; // a part or a piece of scenery has no store to name
    if (strcmp(text, footage_text(footage, previous)) == 0) {
        return previous;
    }
    const char *copy = arena_format(recorder->arena, "%s", text);
    ARENA_PUSH(recorder->arena, footage->texts, footage->text_count, copy);
    recorder->value_count += 4 * (long)strlen(text);
    return footage->text_count;
}

static int32_t hull_index(const Recorder *recorder, const Hull *hull, int32_t from) {
    while (from < recorder->hull_count && recorder->hulls[from] != hull) {
        from++;
    }
    return from;
}

static int32_t read_field(Recorder *recorder, const TrackField *field, const void *member,
                          int32_t previous) {
    switch (field->type) {
    case STORED_BOOL:
        return *(const bool *)member;
    case STORED_INT:
        return *(const int32_t *)member;
    case STORED_FLOAT:
        return footage_round(*(const float *)member * (float)field->limit);
    case STORED_TEXT:
        return text_index(recorder, member, previous);
    case STORED_STRING:
        return text_index(recorder, *(const char *const *)member, previous);
    case STORED_HULL:
        return hull_index(recorder, *(const Hull *const *)member, previous);
    case STORED_PART:
        return *(const HullPart *const *)member
                   ? (int32_t)(*(const HullPart *const *)member)->powers
                   : 0;
    case STORED_LOCATION:
        return text_index(recorder, (*(const MissionLocation *const *)member)->id, previous);
    }
    return 0;
}

static void sample_fields(Recorder *recorder, int index, const void *source, int tick) {
    const FilmTrack *track = &recorder->footage.tracks[index];
    const TrackKindInfo *kind = &TRACK_KINDS[track->kind];
    for (int i = 0; i < kind->field_count; i++) {
        Channel *channel = &track->channels[i];
        int32_t value = read_field(recorder, &kind->fields[i],
                                   (const char *)source + kind->fields[i].offset, channel->latest);
        if (value != channel->latest) {
            channel->latest = value;
            series_push(&channel->ticks, recorder->arena, tick);
            series_push(&channel->values, recorder->arena, value);
            recorder->value_count += 2;
        }
    }
}

static void sample_path(Recorder *recorder, OpenTrack *open, int tick) {
    Path *path = &recorder->footage.tracks[open->track].path;
    int count = path->ticks.count;
    path_add(path, recorder->arena, open->pose, tick, open->sampled_tick);
    recorder->value_count += (long)(path->ticks.count - count) * (1 + PATH_COMPONENTS);
    open->sampled_tick = tick;
}

static void close_track(Recorder *recorder, OpenTrack *open, int tick) {
    sample_path(recorder, open, tick);
    recorder->footage.tracks[open->track].last_tick = tick;
}

static void open_ship(Recorder *recorder, OpenTrack *open, const Ship *ship, int tick) {
    if (open->identity != NO_SHIP && open->status == STATUS_PRESENT) {
        close_track(recorder, open, tick - 1);
    }
    if (hull_index(recorder, ship->hull, 0) == recorder->hull_count) {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
        ARENA_PUSH(recorder->arena, recorder->hulls, recorder->hull_count, ship->hull);
        sample_fields(recorder, add_track(recorder, TRACK_HULL, 0, tick), ship->hull, 0);
    }
    *open = (OpenTrack){add_track(recorder, TRACK_SHIP, ship->id, tick), ship->id,
                        .sampled_tick = tick};
    if (ship->pilot == PILOT_PLAYER || hull_is_large(ship->hull)) {
        recorder->footage.tracks[open->track].path.precision = FINE_PRECISION;
    }
}

static void record_ship(Recorder *recorder, const World *world, const Ship *ship, bool is_due) {
    OpenTrack *open = &recorder->ships[ship - world->ships];
    bool is_part = ship->host != NO_SHIP;
    bool has_changed = ship->id != open->identity || ship->status != open->status;
    if (ship->id == NO_SHIP || (!has_changed && ship->status != STATUS_PRESENT)) {
        return;
    }
    Vec3 step = vec_sub(ship->pose.position, open->pose.position);
    if (ship->id != open->identity || open->status != STATUS_PRESENT ||
        (!is_part && vec_dot(step, step) > TELEPORT_METRES * TELEPORT_METRES)) {
        open_ship(recorder, open, ship, world->tick);
        has_changed = true;
    }
    if (!is_part) {
        open->pose = ship->pose;
    }
    if (!has_changed && !is_due) {
        return;
    }
    const Ship *host = world_ship(world, ship->host);
    open->pose = host ? pose_relative(host->pose, ship->pose) : ship->pose;
    open->status = ship->status;
    (ship->status == STATUS_PRESENT ? sample_path : close_track)(recorder, open, world->tick);
    sample_fields(recorder, open->track, ship, world->tick);
}

static void record_ships(Recorder *recorder, const World *world, bool are_all_due) {
    bool is_player_due = are_all_due || world->tick % PLAYER_INTERVAL == 0;
    bool are_ships_due = are_all_due || world->tick % SHIP_INTERVAL == 0;
    bool are_parts_due = are_all_due || world->tick % PART_INTERVAL == 0;
    EACH_SLOT(ship, world) {
        record_ship(recorder, world, ship,
                    ship == world->ships    ? is_player_due
                    : ship->host == NO_SHIP ? are_ships_due
                                            : are_parts_due);
    }
}

static OpenTrack *follow_missile(Recorder *recorder, const Missile *missile, int tick) {
    OpenTrack *open = recorder->missiles;
    while (open < recorder->missiles + recorder->missile_count &&
           open->identity != missile->body.serial) {
        open++;
    }
    if (open == recorder->missiles + recorder->missile_count) {
        recorder->missile_count++;
        *open = (OpenTrack){add_track(recorder, TRACK_MISSILE, 0, tick), missile->body.serial,
                            .sampled_tick = tick};
    }
    return open;
}

static bool is_missile_in_flight(const World *world, uint32_t serial) {
    for (int i = 0; i < world->missile_count; i++) {
        if (world->missiles[i].body.serial == serial) {
            return true;
        }
    }
    return false;
}

static void record_missiles(Recorder *recorder, const World *world, bool are_all_due) {
    for (int i = recorder->missile_count - 1; i >= 0; i--) {
        if (!is_missile_in_flight(world, recorder->missiles[i].identity)) {
            close_track(recorder, &recorder->missiles[i], world->tick - 1);
            recorder->missiles[i] = recorder->missiles[--recorder->missile_count];
        }
    }
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        OpenTrack *open = follow_missile(recorder, missile, world->tick);
        open->pose = (Pose){missile->body.position, BASIS_IDENTITY};
        if (are_all_due || (world->tick - open->sampled_tick) % MISSILE_INTERVAL == 0) {
            sample_path(recorder, open, world->tick);
            sample_fields(recorder, open->track, missile, world->tick);
        }
    }
}

static void record_seat(Recorder *recorder, const World *world) {
    sample_fields(recorder, recorder->seat_track, world, world->tick);
    for (int i = 0; i < world->objective_count; i++) {
        if (i == recorder->objective_track_count) {
            recorder->objective_tracks[recorder->objective_track_count++] =
                add_track(recorder, TRACK_OBJECTIVE, (uint32_t)i, world->tick);
        }
        sample_fields(recorder, recorder->objective_tracks[i], &world->objectives[i], world->tick);
    }
}

static void add_row(Recorder *recorder, Series *columns, const int32_t *row, int count) {
    series_push_row(columns, recorder->arena, row, count);
    recorder->value_count += count;
}

#define ROUNDED(v, steps)                                                                          \
    footage_round((v).x *(steps)), footage_round((v).y *(steps)), footage_round((v).z *(steps))

// Returns whether any event may have changed what the cockpit shows.
static bool record_events(Recorder *recorder, const World *world) {
    bool is_eventful = false;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_SHOT || event->kind == EVENT_HEAVY_SHOT) {
            continue;
        }
        const Ship *ship = world_ship(world, event->ship);
        bool has_place = !vec_equal(event->at, vec3(0, 0, 0));
        Vec3 at = ship && has_place ? vec_sub(event->at, ship->pose.position) : event->at;
        const int32_t row[EVENT_COLUMNS] = {world->tick, event->kind, (int32_t)event->ship,
                                            ROUNDED(at, FOOTAGE_STEPS_PER_METRE),
                                            (int32_t)event->other};
        add_row(recorder, recorder->footage.events, row, EVENT_COLUMNS);
        if (ship) {
            sample_fields(recorder, recorder->ships[ship - world->ships].track, ship, world->tick);
        }
        is_eventful |= !event_is_hit(event);
    }
    return is_eventful;
}

// A bolt flies straight, so its first tick and its age say everything.
static void record_bolts(Recorder *recorder, const World *world) {
    Series *columns = recorder->footage.bolts;
    for (const Bolt *bolt = world->bolts; bolt < world->bolts + world->bolt_count; bolt++) {
        while ((uint32_t)recorder->bolt_rows.count < bolt->serial) {
            series_push(&recorder->bolt_rows, recorder->arena, 0); // a missile's number
        }
        if ((uint32_t)recorder->bolt_rows.count == bolt->serial) {
            series_push(&recorder->bolt_rows, recorder->arena, columns[COLUMN_TICK].count);
            const int32_t row[BOLT_COLUMNS] = {world->tick,
                                               2 * (int32_t)bolt->side + bolt->is_heavy,
                                               (int32_t)bolt->shooter,
                                               ROUNDED(bolt->position, FOOTAGE_STEPS_PER_METRE),
                                               0,
                                               ROUNDED(bolt->velocity, 1)};
            add_row(recorder, columns, row, BOLT_COLUMNS);
        }
        columns[COLUMN_OTHER].values[recorder->bolt_rows.values[bolt->serial]]++;
    }
}

// The margins are for what one more tick could add.
static bool is_near_limits(const Recorder *recorder, const World *world) {
    return world->tick >= FILM_MAX_TICKS || recorder->value_count > MAX_VALUES ||
           recorder->footage.track_count > FILM_MAX_TRACKS - 4 * WORLD_MAX_SHIPS ||
           recorder->hull_count > FILM_MAX_HULLS - WORLD_MAX_SHIPS;
}

void recorder_update(Recorder *recorder, const World *world) {
    if (recorder->is_full) {
        return;
    }
    if (recorder->footage.track_count == 0) {
        recorder->seat_track = add_track(recorder, TRACK_SEAT, 0, world->tick);
    }
    recorder->footage.last_tick = world->tick;
    record_ships(recorder, world, false);
    record_missiles(recorder, world, false);
    record_bolts(recorder, world);
    bool is_eventful = record_events(recorder, world);
    // The stars stretch smoothly as the drive charges, and the seeker's brackets close.
    bool is_moving = world->seat.drive.ticks > 0 || world_player(world)->seeker.charge > 0;
    bool has_cut = world->seat.cutscene.start_tick == world->tick;
    if (is_eventful || is_moving || has_cut || world->tick % SEAT_INTERVAL == 0) {
        record_seat(recorder, world);
    }
    if (is_near_limits(recorder, world)) {
        recorder_footage(recorder, world);
        recorder->is_full = true;
    }
}

const Footage *recorder_footage(Recorder *recorder, const World *world) {
    if (!recorder->is_full && recorder->footage.track_count > 0) {
        record_ships(recorder, world, true);
        record_missiles(recorder, world, true);
        record_seat(recorder, world);
    }
    return &recorder->footage;
}
