#include "picket/film/actors.h"

#include <assert.h>

#include "picket/film/path.h"
#include "picket/film/track_fields.h"

static const float MISSILE_RADIUS = 4, MIN_RADIUS = 6;             // metres
static const float WRECK_SPEED = 0.7f, WRECK_COAST_SECONDS = 1.1f; // as in effects.c

const Channel *track_channel(const FilmTrack *track, size_t offset) {
    const TrackKindInfo *kind = &TRACK_KINDS[track->kind];
    int index = 0;
    while (kind->fields[index].offset != offset) {
        index++;
        assert(index < kind->field_count);
    }
    return &track->channels[index];
}

static int32_t first_value(const FilmTrack *track, size_t offset) {
    return channel_at(track_channel(track, offset), track->first_tick);
}

const Actor *actors_find(const Actors *actors, ShipId id, int tick) {
    for (int i = actors->count - 1; i >= 0 && id != NO_SHIP; i--) {
        if (actors->items[i].id == id && actors->items[i].first_tick <= tick) {
            return &actors->items[i];
        }
    }
    return NULL;
}

// Returns false if the ship is not drawn.
static bool describe_ship(Actor *actor, const FilmWorld *film_world) {
    const FilmTrack *track = actor->track;
    int32_t hull = first_value(track, offsetof(Ship, hull));
    if (hull < 0 || hull >= film_world->hull_count || !film_world->hulls[hull]) {
        return false;
    }
    actor->id = (ShipId)track->id;
    actor->hull = film_world->hulls[hull];
    actor->name = footage_text(film_world->footage, first_value(track, offsetof(Ship, name)));
    actor->pilot = (PilotKind)clampi(first_value(track, offsetof(Ship, pilot)), 0, PILOT_PLAYER);
    actor->centre = vec_lerp(actor->hull->mesh.low, actor->hull->mesh.high, 0.5f);
    actor->radius = maxf(actor->hull->mesh.radius, MIN_RADIUS);
    return true;
}

Actors actors_list(Arena *arena, const FilmWorld *film_world) {
    const Footage *footage = film_world->footage;
    Actors actors = {film_world, ARENA_NEW(arena, Actor, footage->track_count), 0};
    for (int i = 0; i < footage->track_count; i++) {
        const FilmTrack *track = &footage->tracks[i];
        Actor actor = {track, .name = "", .radius = MISSILE_RADIUS,
                       .first_tick = clampi(track->first_tick, 0, footage->last_tick),
                       .last_tick = clampi(track->last_tick, 0, footage->last_tick)};
        if (track->kind == TRACK_MISSILE ||
            (track->kind == TRACK_SHIP && describe_ship(&actor, film_world))) {
            actors.items[actors.count++] = actor;
        }
    }
    for (Actor *actor = actors.items; actor < actors.items + actors.count; actor++) {
        if (actor->hull) {
            ShipId host = (ShipId)first_value(actor->track, offsetof(Ship, host));
            actor->host = actors_find(&actors, host, actor->first_tick);
        }
    }
    return actors;
}

static PathPoint point_at(const Actor *actor, int tick) {
    PathPoint point = path_at(&actor->track->path, tick);
    if (actor->host) {
        PathPoint host = path_at(&actor->host->track->path, tick);
        return (PathPoint){pose_compose(host.pose, point.pose), host.velocity};
    }
    return point;
}

Pose actor_pose(const Actor *actor, int tick) {
    return point_at(actor, mini(tick, actor->last_tick)).pose;
}

Vec3 actor_position(const Actor *actor, float time) {
    int tick = mini(maxi(floor_int(time + 0.5f), actor->first_tick), actor->last_tick);
    PathPoint point = point_at(actor, tick);
    float seconds = (time - (float)tick) * TICK_SECONDS;
    if (time > (float)actor->track->last_tick) {
        seconds = WRECK_SPEED * WRECK_COAST_SECONDS * (1 - expf(-seconds / WRECK_COAST_SECONDS));
    }
    return vec_add_scaled(pose_to_world(point.pose, actor->centre), point.velocity, seconds);
}

float actor_speed(const Actor *actor, int tick) {
    return vec_distance(actor_position(actor, (float)(tick - TICKS_PER_SECOND)),
                        actor_position(actor, (float)tick));
}
