#include "picket/film/film_world.h"

#include <string.h>

#include "base/text.h"
#include "picket/film/path.h"
#include "picket/film/track_fields.h"

enum { MAX_BOLT_TICKS = 30 * TICKS_PER_SECOND, MAX_LOCATIONS = 32, MAX_LOCATION_CHANGES = 1000 };
static const float MAX_COORDINATE = 1e7f;

static const HullPart PARTS[SYSTEM_COUNT] = {{.powers = SYSTEM_NONE},
                                             {.powers = SYSTEM_ENGINES},
                                             {.powers = SYSTEM_GUNS},
                                             {.powers = SYSTEM_DRIVE}};

static void write_field(FilmWorld *film_world, const TrackField *field, void *member,
                        int32_t value) {
    const char *text = footage_text(film_world->footage, value);
    switch (field->type) {
    case STORED_BOOL:
        *(bool *)member = value != 0;
        break;
    case STORED_INT:
        *(int32_t *)member = field->limit > 0 ? clampi(value, 0, field->limit) : value;
        break;
    case STORED_FLOAT:
        *(float *)member =
            clampf((float)value / (float)field->limit, -MAX_COORDINATE, MAX_COORDINATE);
        break;
    case STORED_TEXT:
        text_copy(member, field->size, text);
        break;
    case STORED_STRING:
        *(const char **)member = text;
        break;
    case STORED_HULL:
        *(const Hull **)member =
            value >= 0 && value < film_world->hull_count ? film_world->hulls[value] : NULL;
        break;
    case STORED_PART:
        *(const HullPart **)member = &PARTS[clampi(value, 0, SYSTEM_COUNT - 1)];
        break;
    case STORED_LOCATION:
        film_world->environment = film_world->environments[*text ? value : 0];
        film_world->environment =
            film_world->environment ? film_world->environment : film_world->environments[0];
        *(const MissionLocation **)member = &film_world->environment->location;
        break;
    }
}

static void write_fields(FilmWorld *film_world, const FilmTrack *track, void *target, int tick) {
    const TrackKindInfo *kind = &TRACK_KINDS[track->kind];
    for (int i = 0; i < kind->field_count; i++) {
        write_field(film_world, &kind->fields[i], (char *)target + kind->fields[i].offset,
                    channel_at(&track->channels[i], tick));
    }
}

// A grey wedge of this radius.
static const Hull *make_stand_in(HullCache *cache, float radius) {
    float r = clampf(radius, 1, 10000);
    const char *json = arena_format(
        cache->arena,
        "{\"vertices\": [[0,0,%f], [%f,0,%f], [%f,0,%f], [0,%f,%f]],"
        " \"faces\": [{\"v\": [0,1,2], \"color\": \"#667\"}, {\"v\": [0,3,1], \"color\": \"#aab\"},"
        " {\"v\": [0,2,3], \"color\": \"#aab\"}, {\"v\": [1,3,2], \"color\": \"#889\"}],"
        " \"engines\": [{\"at\": [0,%f,%f], \"radius\": %f}]}",
        r, -0.6 * r, -0.7 * r, 0.6 * r, -0.7 * r, 0.35 * r, -0.7 * r, 0.12 * r, -0.7 * r, 0.1 * r);
    Error unused;
    return hull_read_file(cache, "", "", (TextFile){"", json, strlen(json)}, &unused);
}

// The hull's present shape, with the figures that it had in the flight.
static const Hull *load_hull(FilmWorld *film_world, const FilmTrack *track) {
    Hull recorded = {0};
    write_fields(film_world, track, &recorded, 0);
    Error unused;
    const Hull *found = hull_load_from(&film_world->hull_cache, hull_subfolder(recorded.kind),
                                       recorded.id, &unused);
    if (!found) {
        film_world->missing = film_world->missing ? film_world->missing : recorded.id;
        if (recorded.kind == HULL_SCENERY || recorded.kind == HULL_RING) {
            return NULL; // a solid stand-in would hide what flies through it
        }
        found = make_stand_in(&film_world->hull_cache, recorded.mesh.radius);
    }
    Hull *hull = ARENA_COPY(film_world->hull_cache.arena, found, 1);
    write_fields(film_world, track, hull, 0);
    hull->mesh.radius = found->mesh.radius;
    hull->hp = maxf(hull->hp, 1);
    hull->guns.speed = hull->guns.speed > 0 ? hull->guns.speed : found->guns.speed;
    hull->rack.name = *hull->rack.name ? hull->rack.name : "Missiles";
    return hull;
}

static const Environment *load_environment(FilmWorld *film_world, const char *id, Error *error) {
    Environment *environment = ARENA_NEW(film_world->hull_cache.arena, Environment, 1);
    return environment_read(environment, &film_world->hull_cache, id, error) ? environment : NULL;
}

static const Environment *find_environment(FilmWorld *film_world, const Channel *channel,
                                           int index) {
    const char *id = footage_text(film_world->footage, channel->values.values[index]);
    for (int i = 0; i < index; i++) {
        if (*id && text_equal(footage_text(film_world->footage, channel->values.values[i]), id)) {
            return film_world->environments[channel->values.values[i]];
        }
    }
    Error unused;
    const Environment *environment =
        index < MAX_LOCATIONS ? load_environment(film_world, id, &unused) : NULL;
    film_world->missing = environment || film_world->missing ? film_world->missing : id;
    return environment;
}

bool film_world_open(FilmWorld *film_world, Arena *arena, const Footage *footage, Error *error) {
    *film_world =
        (FilmWorld){.footage = footage,
                    .world = ARENA_NEW(arena, World, 1),
                    .hull_cache.arena = arena,
                    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
                    .environments = ARENA_NEW(arena, const Environment *, footage->text_count + 1)};
    film_world->default_hull = make_stand_in(&film_world->hull_cache, HULL_LARGE_RADIUS / 2);
    for (const FilmTrack *track = footage->tracks; track < footage->tracks + footage->track_count;
         track++) {
        if (track->kind == TRACK_HULL && film_world->hull_count < FILM_MAX_HULLS) {
            const Hull *hull = load_hull(film_world, track);
            // NOLINTNEXTLINE(bugprone-sizeof-expression)
            ARENA_PUSH(arena, film_world->hulls, film_world->hull_count, hull);
        }
    }
    const Channel *locations = &footage->tracks[0].channels[SEAT_LOCATION_FIELD];
    for (int i = 0; i < mini(locations->values.count, MAX_LOCATION_CHANGES); i++) {
        int32_t index = locations->values.values[i];
        if (*footage_text(footage, index)) {
            film_world->environments[index] = find_environment(film_world, locations, i);
        }
    }
    const char *any = files_list(arena, "locations", ".json")[0];
    film_world->environment = film_world->environments[0] =
        load_environment(film_world, any ? any : "", error);
    return film_world->environment != NULL;
}

static void show_ship(FilmWorld *film_world, Ship *ship, const FilmTrack *track, int tick) {
    *ship = (Ship){.status = STATUS_REMOVED};
    if (track) {
        int seen = mini(tick, track->last_tick);
        PathPoint point = path_at(&track->path, seen);
        ship->id = (ShipId)track->id;
        ship->pose = point.pose;
        ship->previous_pose = seen == tick ? path_at(&track->path, tick - 1).pose : point.pose;
        ship->velocity = point.velocity;
        ship->speed = vec_length(point.velocity);
        write_fields(film_world, track, ship, tick);
    }
    if (!ship->hull) {
        ship->hull = film_world->default_hull;
        ship->status = ship == film_world->world->ships ? STATUS_PRESENT : STATUS_REMOVED;
    }
}

static void attach_parts(World *world) {
    world->obstacle_count = 0;
    EACH_SLOT(ship, world) {
        const Ship *host = world_ship(world, ship->host);
        if (host && host->host == NO_SHIP) {
            ship->pose = pose_compose(host->pose, ship->pose);
            ship->previous_pose = pose_compose(host->previous_pose, ship->previous_pose);
            ship->velocity = host->velocity;
        }
        if (ship->status == STATUS_PRESENT && hull_is_large(ship->hull)) {
            world->obstacles[world->obstacle_count++] = ship->id;
        }
    }
}

static void show_tracks(FilmWorld *film_world, int tick) {
    World *world = film_world->world;
    const Footage *footage = film_world->footage;
    const FilmTrack *ships[WORLD_MAX_SHIPS] = {NULL}, *objectives[WORLD_MAX_OBJECTIVES] = {NULL};
    int slots = 1;
    world->missile_count = 0;
    for (const FilmTrack *track = footage->tracks;
         track < footage->tracks + footage->track_count && track->first_tick <= tick; track++) {
        if (track->kind == TRACK_SHIP) {
            int slot = (int)((ShipId)track->id % WORLD_MAX_SHIPS);
            ships[slot] = track;
            slots = maxi(slots, slot + 1);
        } else if (track->kind == TRACK_OBJECTIVE) {
            objectives[(uint32_t)track->id % WORLD_MAX_OBJECTIVES] = track;
        } else if (track->kind == TRACK_MISSILE && tick <= track->last_tick &&
                   world->missile_count < WORLD_MAX_MISSILES) {
            PathPoint point = path_at(&track->path, tick);
            Missile *missile = &world->missiles[world->missile_count++];
            *missile = (Missile){.body = {point.pose.position, point.velocity,
                                          .serial = (uint32_t)(track - footage->tracks)}};
            write_fields(film_world, track, missile, tick);
        }
    }
    for (int slot = 0; slot < maxi(slots, world->ship_slots); slot++) {
        show_ship(film_world, &world->ships[slot], ships[slot], tick);
    }
    world->ship_slots = slots;
    attach_parts(world);
    write_fields(film_world, &footage->tracks[0], world, tick);
    for (int i = 0; i < world->objective_count; i++) {
        if (objectives[i]) {
            write_fields(film_world, objectives[i], &world->objectives[i], tick);
        }
    }
    RadioLine *line = &world->seat.radio;
    line->start_tick = mini(line->start_tick, mini(tick, line->end_tick - 1));
}

static Vec3 vector_in(const Series *columns, int row, float steps) {
    Vec3 stored = {(float)columns[0].values[row], (float)columns[1].values[row],
                   (float)columns[2].values[row]};
    return vec_scale(stored, 1 / steps);
}

static void show_bolts(World *world, const Series *columns) {
    world->bolt_count = 0;
    int end = series_count_up_to(columns[COLUMN_TICK], world->tick);
    int first = series_count_up_to(columns[COLUMN_TICK], world->tick - MAX_BOLT_TICKS);
    for (int row = maxi(first, end - 4 * WORLD_MAX_BOLTS);
         row < end && world->bolt_count < WORLD_MAX_BOLTS; row++) {
        int age = world->tick - columns[COLUMN_TICK].values[row];
        if (age >= columns[COLUMN_OTHER].values[row]) {
            continue;
        }
        int32_t kind = columns[COLUMN_KIND].values[row];
        Vec3 muzzle = vector_in(&columns[COLUMN_X], row, FOOTAGE_STEPS_PER_METRE);
        Vec3 velocity = vector_in(&columns[COLUMN_VELOCITY], row, 1);
        Bolt bolt = {vec_add_scaled(muzzle, velocity, (float)age * TICK_SECONDS), velocity,
                     .shooter = (ShipId)columns[COLUMN_SHIP].values[row],
                     .side = (Side)clampi(kind / 2, 0, SIDE_NEUTRAL), .is_heavy = kind % 2 != 0};
        world->bolts[world->bolt_count++] = bolt;
        if (age == 0) {
            world_emit(world, (Event){bolt.is_heavy ? EVENT_HEAVY_SHOT : EVENT_SHOT, bolt.shooter,
                                      NO_SHIP, muzzle});
        }
    }
}

static void show_events(World *world, const Series *columns) {
    int end = series_count_up_to(columns[COLUMN_TICK], world->tick);
    int first = series_count_up_to(columns[COLUMN_TICK], world->tick - 1);
    for (int row = first; row < mini(end, first + WORLD_MAX_SHIPS); row++) {
        int32_t kind = columns[COLUMN_KIND].values[row];
        Event event = {(EventKind)kind, (ShipId)columns[COLUMN_SHIP].values[row],
                       (ShipId)columns[COLUMN_OTHER].values[row],
                       vector_in(&columns[COLUMN_X], row, FOOTAGE_STEPS_PER_METRE)};
        const Ship *ship = world_ship(world, event.ship);
        if (kind >= 0 && (ship || kind != EVENT_SPAWN)) {
            event.at = ship ? vec_add(event.at, ship->pose.position) : event.at;
            world_emit(world, event);
        }
    }
}

void film_world_show(FilmWorld *film_world, int tick) {
    World *world = film_world->world;
    world->tick = tick;
    world->event_count = 0;
    show_tracks(film_world, tick);
    show_events(world, film_world->footage->events);
    show_bolts(world, film_world->footage->bolts);
}
