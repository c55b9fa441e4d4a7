// Which effect an event calls for, and how it sounds from the player's seat.
#pragma once

#include "picket/sim/world.h"
#include "synth/note.h"

#define CUE_WIDEST_PAN 0.85f // a sound in one ear only is unpleasant on headphones

typedef enum CueKind {
    CUE_OWN_GUN,
    CUE_OTHER_GUN,
    CUE_SHIELD_STRUCK, // the player's
    CUE_HULL_STRUCK,
    CUE_SHIELD_HIT, // another ship's
    CUE_HULL_HIT,
    CUE_COLLISION,
    CUE_BUMP, // one that did no harm
    CUE_LOCK,
    CUE_OWN_LAUNCH,
    CUE_OTHER_LAUNCH,
    CUE_BURST,
    CUE_HOOKED,
    CUE_LINE_HIT,
    CUE_LINE_PARTED,
    CUE_EXPLOSION_SMALL,
    CUE_EXPLOSION_MEDIUM,
    CUE_EXPLOSION_LARGE,
    CUE_OWN_JUMP,
    CUE_OTHER_JUMP,
    CUE_OWN_WARP,
    CUE_OTHER_WARP,
    CUE_REFUSAL,
    CUE_POWER,
    CUE_ORDER,
    CUE_TARGET,
    CUE_RADIO,
    CUE_CALL,
    CUE_OBJECTIVE_OPENED,
    CUE_OBJECTIVE_DONE,
    CUE_OBJECTIVE_FAILED,
    CUE_WARNING_SEEKER, // these three go from bad to worst
    CUE_WARNING_MISSILE,
    CUE_WARNING_BREAK,
    CUE_COUNT,
} CueKind;

typedef struct CueRule {
    const char *effect;
    int rest_ticks; // for this long after it plays, only a much louder one plays again
} CueRule;

extern const CueRule CUE_RULES[CUE_COUNT];

typedef struct SoundCue {
    CueKind kind;
    PlayParams manner; // its gain is 0 if there is nothing to hear
} SoundCue;

// -1 for straight to the player's left, 1 for straight to the right.
float cue_side_of(const Ship *player, Vec3 at);

SoundCue cue_in_cockpit(CueKind kind, float pan);
SoundCue cue_for_event(const World *world, Event event);
