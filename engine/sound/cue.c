#include "sound/cue.h"

const CueRule CUE_RULES[CUE_COUNT] = {
    [CUE_OWN_GUN] = {"own_gun", 0},
    [CUE_OTHER_GUN] = {"other_gun", 5},
    [CUE_SHIELD_STRUCK] = {"shield_struck", 4},
    [CUE_HULL_STRUCK] = {"hull_struck", 4},
    [CUE_SHIELD_HIT] = {"shield_hit", 3},
    [CUE_HULL_HIT] = {"hull_hit", 3},
    [CUE_COLLISION] = {"collision", 20},
    [CUE_EXPLOSION_SMALL] = {"explosion_small", 4},
    [CUE_EXPLOSION_MEDIUM] = {"explosion_medium", 4},
    [CUE_EXPLOSION_LARGE] = {"explosion_large", 10},
    [CUE_OWN_JUMP] = {"own_jump", 0},
    [CUE_OTHER_JUMP] = {"other_jump", 10},
    [CUE_REFUSAL] = {"refusal", 20},
    [CUE_TARGET] = {"target", 3},
    [CUE_RADIO] = {"radio", 10},
    [CUE_OBJECTIVE_OPENED] = {"objective_opened", 30},
    [CUE_OBJECTIVE_DONE] = {"objective_done", 30},
    [CUE_OBJECTIVE_FAILED] = {"objective_failed", 30},
};

// Hull radii, in metres, from which each size of explosion is used.
static const float MEDIUM_RADIUS = 12;
static const float LARGE_RADIUS = 35;

// How far each kind of noise carries: the distance, in metres, at which its gain has halved.
static const float GUN_REACH = 250;
static const float HIT_REACH = 100;
static const float COLLISION_REACH = 150;
static const float SMALL_REACH = 600;
static const float MEDIUM_REACH = 900;
static const float LARGE_REACH = 2500;
static const float JUMP_REACH = 1200;

static const float FAINTEST_GAIN = 0.08f;
static const float FAR_BRIGHTNESS = 0.6f;
static const float WIDEST_PAN = 0.85f; // a sound in one ear only is unpleasant on headphones
static const float OWN_GUN_WIDTH = 0.25f;
static const float OWN_HIT_WIDTH = 0.5f;

static const Cue SILENCE = {0};

// -1 for straight to the player's left, 1 for straight to the right.
static float side_of(const Ship *player, Vec3 at) {
    return vec_unit(pose_to_local(player->pose, at)).x;
}

static Cue in_cockpit(CueKind kind, float pan) {
    Cue cue = {kind, MANNER_PLAIN};
    cue.manner.pan = pan;
    return cue;
}

static Cue outside(CueKind kind, const Ship *player, Vec3 at, float reach) {
    float gain = reach / (reach + vec_distance(player->pose.position, at));
    Manner manner = {
        .gain = gain,
        .pan = side_of(player, at) * WIDEST_PAN,
        .brightness = lerpf(FAR_BRIGHTNESS, 1, gain),
    };
    return gain < FAINTEST_GAIN ? SILENCE : (Cue){kind, manner};
}

// The player's own hits are a confirmation, so they are as loud at any range.
static Cue hit(const Ship *player, Event event, CueKind on_player, CueKind on_another) {
    if (event.ship == player->id) {
        return in_cockpit(on_player, side_of(player, event.at) * WIDEST_PAN);
    }
    if (event.other == player->id) {
        return in_cockpit(on_another, side_of(player, event.at) * OWN_HIT_WIDTH);
    }
    return outside(on_another, player, event.at, HIT_REACH);
}

static Cue explosion(const World *world, Event event) {
    const Ship *player = world_player(world);
    const Ship *ship = world_ship(world, event.ship);
    float radius = ship && event.kind == EVENT_DESTROYED ? ship->hull->mesh.radius : 0;
    if (radius >= LARGE_RADIUS) {
        return outside(CUE_EXPLOSION_LARGE, player, event.at, LARGE_REACH);
    }
    if (radius >= MEDIUM_RADIUS) {
        return outside(CUE_EXPLOSION_MEDIUM, player, event.at, MEDIUM_REACH);
    }
    return outside(CUE_EXPLOSION_SMALL, player, event.at, SMALL_REACH);
}

Cue cue_for_event(const World *world, Event event) {
    const Ship *player = world_player(world);
    bool own = event.ship == player->id;
    switch (event.kind) {
    case EVENT_SHOT:
        return own ? in_cockpit(CUE_OWN_GUN, side_of(player, event.at) * OWN_GUN_WIDTH)
                   : outside(CUE_OTHER_GUN, player, event.at, GUN_REACH);
    case EVENT_SHIELD_HIT:
        return hit(player, event, CUE_SHIELD_STRUCK, CUE_SHIELD_HIT);
    case EVENT_HULL_HIT:
        return hit(player, event, CUE_HULL_STRUCK, CUE_HULL_HIT);
    case EVENT_COLLISION:
        return outside(CUE_COLLISION, player, event.at, COLLISION_REACH);
    case EVENT_BLAST:
    case EVENT_DESTROYED:
        return explosion(world, event);
    case EVENT_JUMP:
        return own ? in_cockpit(CUE_OWN_JUMP, 0)
                   : outside(CUE_OTHER_JUMP, player, event.at, JUMP_REACH);
    case EVENT_DRIVE_REFUSED:
        return in_cockpit(CUE_REFUSAL, 0);
    case EVENT_TARGET:
        return in_cockpit(CUE_TARGET, 0);
    case EVENT_RADIO:
        return in_cockpit(CUE_RADIO, 0);
    case EVENT_OBJECTIVE_OPENED:
        return in_cockpit(CUE_OBJECTIVE_OPENED, 0);
    case EVENT_OBJECTIVE_DONE:
        return in_cockpit(CUE_OBJECTIVE_DONE, 0);
    case EVENT_OBJECTIVE_FAILED:
        return in_cockpit(CUE_OBJECTIVE_FAILED, 0);
    default:
        return SILENCE;
    }
}
