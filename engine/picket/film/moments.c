#include "picket/film/moments.h"

#include <stdlib.h>

#include "geom/mesh_queries.h"

enum { MAX_MOMENTS = 4000 };          // limits the work for a film with a great many events
enum { MISSILE_KILL_TICKS = 4 };      // between a missile's end and its target's
static const float BURST_RANGE = 30;  // metres from a target's hull
static const float CAPITAL_SIZE = 60; // metres of radius
static const float WRECK_SIZE = 200;  // likewise
enum { WRECK_TICKS = 6 * TICKS_PER_SECOND };

static MomentKind kind_of_kill(const Actor *victim, const Actor *killer) {
    return victim->pilot != PILOT_AI                                  ? MOMENT_DEATH
           : actor_is_vessel(victim) && victim->radius > CAPITAL_SIZE ? MOMENT_LARGE_KILL
           : killer && killer->pilot == PILOT_PLAYER                  ? MOMENT_PLAYER_KILL
                                                                      : MOMENT_KILL;
}

// Returns false for an event that is not worth a shot.
static bool classify(Moment *moment, int32_t event) {
    switch (event) {
    case EVENT_DESTROYED:
        moment->kind = kind_of_kill(moment->subject, moment->other);
        moment->is_fatal = true;
        return true;
    case EVENT_JUMP:
    case EVENT_WARP:
    case EVENT_THROUGH_RING:
        moment->kind = moment->subject->pilot == PILOT_PLAYER ? MOMENT_DRIVE : MOMENT_DEPARTURE;
        return true;
    case EVENT_BREAK_UP_BLAST:
        moment->kind = MOMENT_BREAK_UP;
        return true;
    case EVENT_DOCKED:
    case EVENT_UNDOCKED:
    case EVENT_HOOKED:
    case EVENT_LINE_BROKEN:
        moment->kind = MOMENT_LINK;
        return true;
    case EVENT_JUMP_IN:
        moment->kind = MOMENT_ARRIVAL;
        return true;
    case EVENT_DISABLED:
        moment->kind = MOMENT_DISABLED;
        return actor_is_vessel(moment->subject);
    default:
        return false;
    }
}

static void add_events(Moments *moments, Arena *arena, const Actors *actors) {
    const Series *events = actors->film_world->footage->events;
    const Actor *breaking_up = NULL;
    for (int row = 0; row < events[COLUMN_TICK].count && moments->count < MAX_MOMENTS; row++) {
        int32_t event = events[COLUMN_KIND].values[row];
        if (event == EVENT_SHIELD_HIT || event == EVENT_HULL_HIT) {
            continue;
        }
        int tick = events[COLUMN_TICK].values[row];
        Moment moment = {
            .tick = tick,
            .subject = actors_find(actors, (ShipId)events[COLUMN_SHIP].values[row], tick),
            .other = actors_find(actors, (ShipId)events[COLUMN_OTHER].values[row], tick)};
        if (!moment.subject || tick < 0 || tick > moment.subject->last_tick ||
            !classify(&moment, event) ||
            (moment.kind == MOMENT_BREAK_UP && moment.subject == breaking_up)) {
            continue;
        }
        breaking_up = moment.kind == MOMENT_BREAK_UP ? moment.subject : breaking_up;
        moment.other = moment.other == moment.subject ? NULL : moment.other;
        ARENA_PUSH(arena, moments->items, moments->count, moment);
        if (moment.is_fatal && moment.subject->radius > WRECK_SIZE) {
            Moment wreck = {MOMENT_WRECK, tick + WRECK_TICKS, .subject = moment.subject};
            ARENA_PUSH(arena, moments->items, moments->count, wreck);
        }
    }
}

static const Actor *missile_ship(const Actors *actors, const Actor *missile, size_t member) {
    int32_t id = channel_at(track_channel(missile->track, member), missile->last_tick);
    return actors_find(actors, (ShipId)id, missile->last_tick);
}

static bool is_within_burst(const Actor *target, Vec3 burst, int tick) {
    Vec3 local = pose_to_local(actor_pose(target, tick), burst);
    return mesh_nearest_point(&target->hull->mesh, local, BURST_RANGE).distance < BURST_RANGE;
}

static void add_missile(Moments *moments, Arena *arena, const Actors *actors,
                        const Actor *missile) {
    int tick = missile->last_tick + 1;
    const Actor *target = missile_ship(actors, missile, offsetof(Missile, target));
    if (!target || !actor_is_present(target, tick) ||
        !is_within_burst(target, actor_position(missile, (float)tick), tick)) {
        return;
    }
    for (Moment *kill = moments->items; kill < moments->items + moments->count; kill++) {
        if (kill->is_fatal && kill->subject == target &&
            abs(kill->tick - tick) <= MISSILE_KILL_TICKS) {
            kill->missile = missile;
            kill->kind = (MomentKind)mini(kill->kind, MOMENT_MISSILE_HIT);
            return;
        }
    }
    Moment hit = {MOMENT_MISSILE_HIT, tick, target,
                  missile_ship(actors, missile, offsetof(Missile, body.shooter)),
                  .missile = missile};
    ARENA_PUSH(arena, moments->items, moments->count, hit);
}

// A hit that does not kill comes just after the player's kills.
static int rank(const Moment *moment) {
    return moment->kind == MOMENT_MISSILE_HIT && !moment->is_fatal ? 2 * MOMENT_PLAYER_KILL + 1
                                                                   : 2 * (int)moment->kind;
}

// No two moments may tie, or the cut would depend on the system's qsort.
static int compare(const void *first, const void *second) {
    const Moment *a = first, *b = second;
    return rank(a) != rank(b) ? rank(a) - rank(b)
           : a->subject->radius != b->subject->radius
               ? (a->subject->radius < b->subject->radius) * 2 - 1
           : a->tick != b->tick ? a->tick - b->tick
                                : (int)(a->subject - b->subject);
}

Moments moments_find(Arena *arena, const Actors *actors) {
    Moments moments = {0};
    add_events(&moments, arena, actors);
    for (int i = 0; i < actors->count && moments.count < MAX_MOMENTS; i++) {
        if (!actors->items[i].hull) {
            add_missile(&moments, arena, actors, &actors->items[i]);
        }
    }
    if (moments.count > 0) {
        qsort(moments.items, (size_t)moments.count, sizeof *moments.items, compare);
    }
    return moments;
}
