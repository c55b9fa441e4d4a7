// The ships and missiles of a film, and where each is at any time. This reads the tracks directly,
// which is much quicker than filling a World.
#pragma once

#include "picket/film/film_world.h"

// One track. A ship that returns or is teleported is a new actor.
typedef struct Actor {
    const FilmTrack *track;
    ShipId id;        // NO_SHIP for a missile
    const Hull *hull; // NULL for a missile
    const char *name;
    PilotKind pilot;
    const struct Actor *host; // of a turret or node
    Vec3 centre;              // of its bounding box, in its own frame
    float radius;
    int first_tick, last_tick;
} Actor;

typedef struct Actors {
    const FilmWorld *film_world;
    Actor *items; // in the order that they appear
    int count;
} Actors;

Actors actors_list(Arena *arena, const FilmWorld *film_world);

// The ship with this id as it was at that tick, or when it was last seen. NULL if it is yet to
// come.
const Actor *actors_find(const Actors *actors, ShipId id, int tick);

// The value in a track of the member at this offset in its struct. See track_fields.h.
const Channel *track_channel(const FilmTrack *track, size_t offset);

Pose actor_pose(const Actor *actor, int tick);

// The middle of the actor, at any time in ticks. After its end it coasts, as a wreck's fire does.
Vec3 actor_position(const Actor *actor, float time);

// In m/s, over the second before the tick.
float actor_speed(const Actor *actor, int tick);

static inline bool actor_is_present(const Actor *actor, int tick) {
    return tick >= actor->first_tick && tick <= actor->last_tick;
}

static inline bool actor_is_vessel(const Actor *actor) {
    return actor->hull && actor->hull->kind == HULL_SHIP;
}

static inline bool actor_is_large(const Actor *actor) {
    return actor->hull && hull_is_large(actor->hull);
}
