// The moments of a film that are worth cutting to, ranked.
#pragma once

#include "picket/film/actors.h"

typedef enum MomentKind {
    MOMENT_DRIVE, // the player jumps or warps
    MOMENT_DEATH, // of the player or a wingman
    MOMENT_LARGE_KILL,
    MOMENT_WRECK,       // of a very large hull, a few seconds after its end
    MOMENT_MISSILE_HIT, // whether or not it kills
    MOMENT_PLAYER_KILL,
    MOMENT_KILL,
    MOMENT_BREAK_UP, // a large hull's first blast
    MOMENT_LINK,     // a docking, a launch, or a tow line that hooks or parts
    MOMENT_ARRIVAL,
    MOMENT_DISABLED,
    MOMENT_DEPARTURE,
} MomentKind; // the most important is first

typedef struct Moment {
    MomentKind kind;
    int tick;
    const Actor *subject;
    const Actor *other;   // the attacker, host, load or ring, or NULL
    const Actor *missile; // that hits the subject, or NULL
    bool is_fatal;
} Moment;

typedef struct Moments {
    Moment *items; // the most important is first
    int count;
} Moments;

Moments moments_find(Arena *arena, const Actors *actors);
