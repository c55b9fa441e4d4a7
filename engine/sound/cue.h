// Which effect an event calls for, and how it sounds from the player's seat.
#pragma once

#include "sim/world.h"
#include "synth/note.h"

typedef enum CueKind {
    CUE_OWN_GUN,
    CUE_OTHER_GUN,
    CUE_SHIELD_STRUCK, // the player's
    CUE_HULL_STRUCK,
    CUE_SHIELD_HIT, // another ship's
    CUE_HULL_HIT,
    CUE_COLLISION,
    CUE_EXPLOSION_SMALL,
    CUE_EXPLOSION_MEDIUM,
    CUE_EXPLOSION_LARGE,
    CUE_OWN_JUMP,
    CUE_OTHER_JUMP,
    CUE_REFUSAL,
    CUE_TARGET,
    CUE_RADIO,
    CUE_OBJECTIVE_OPENED,
    CUE_OBJECTIVE_DONE,
    CUE_OBJECTIVE_FAILED,
    CUE_COUNT,
} CueKind;

typedef struct CueRule {
    const char *effect;
    int rest_ticks; // for this long after it plays, only a much louder one plays again
} CueRule;

extern const CueRule CUE_RULES[CUE_COUNT];

typedef struct Cue {
    CueKind kind;
    Manner manner; // its gain is 0 if there is nothing to hear
} Cue;

Cue cue_for_event(const World *world, Event event);
