#include "picket/sound/event_sounds.h"

const CueRule CUE_RULES[CUE_COUNT] = {
    [CUE_OWN_GUN] = {"own_gun", 0},
    [CUE_OTHER_GUN] = {"other_gun", 5},
    [CUE_SHIELD_STRUCK] = {"shield_struck", 4},
    [CUE_HULL_STRUCK] = {"hull_struck", 4},
    [CUE_SHIELD_HIT] = {"shield_hit", 3},
    [CUE_HULL_HIT] = {"hull_hit", 3},
    [CUE_COLLISION] = {"collision", 20},
    [CUE_BUMP] = {"bump", 20},
    [CUE_LOCK] = {"lock", 10},
    [CUE_OWN_LAUNCH] = {"own_launch", 0},
    [CUE_OTHER_LAUNCH] = {"other_launch", 10},
    [CUE_BURST] = {"burst", 4},
    [CUE_HOOKED] = {"hooked", 20},
    [CUE_LINE_HIT] = {"line_hit", 3},
    [CUE_LINE_PARTED] = {"line_parted", 20},
    [CUE_EXPLOSION_SMALL] = {"explosion_small", 4},
    [CUE_EXPLOSION_MEDIUM] = {"explosion_medium", 4},
    [CUE_EXPLOSION_LARGE] = {"explosion_large", 10},
    [CUE_OWN_JUMP] = {"own_jump", 0},
    [CUE_OTHER_JUMP] = {"other_jump", 10},
    [CUE_OWN_WARP] = {"own_warp", 0},
    [CUE_OTHER_WARP] = {"other_warp", 10},
    [CUE_REFUSAL] = {"refusal", 20},
    [CUE_POWER] = {"power", 3},
    [CUE_ORDER] = {"order", 3},
    [CUE_TARGET] = {"target", 3},
    [CUE_RADIO] = {"radio", 10},
    [CUE_CALL] = {"call", 10},
    [CUE_OBJECTIVE_OPENED] = {"objective_opened", 30},
    [CUE_OBJECTIVE_DONE] = {"objective_done", 30},
    [CUE_OBJECTIVE_FAILED] = {"objective_failed", 30},
    [CUE_WARNING_SEEKER] = {"warning_seeker", 0},
    [CUE_WARNING_MISSILE] = {"warning_missile", 0},
    [CUE_WARNING_BREAK] = {"warning_break", 0},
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
static const float LAUNCH_REACH = 700;
static const float BURST_REACH = 400;
static const float LINE_REACH = 1200; // a tow's news matters from across the field

// In semitones, so that the ear can tell where the power went.
static const float POWER_BENDS[] = {
    [POWER_EVEN] = -5, [POWER_GUNS] = 0, [POWER_SHIELDS] = 3, [POWER_ENGINES] = 7};

static const float FAINTEST_GAIN = 0.08f;
static const float FAR_BRIGHTNESS = 0.6f;
static const float OWN_GUN_WIDTH = 0.25f;
static const float OWN_HIT_WIDTH = 0.5f;

static const SoundCue SILENCE = {0};

float cue_side_of(const Ship *player, Vec3 at) {
    return vec_normalize(pose_to_local(player->pose, at)).x;
}

SoundCue cue_in_cockpit(CueKind kind, float pan) {
    SoundCue cue = {kind, DEFAULT_PLAY_PARAMS};
    cue.manner.pan = pan;
    return cue;
}

static SoundCue outside(CueKind kind, const Ship *player, Vec3 at, float reach) {
    float gain = reach / (reach + vec_distance(player->pose.position, at));
    PlayParams manner = {
        .gain = gain,
        .pan = cue_side_of(player, at) * CUE_WIDEST_PAN,
        .brightness = lerpf(FAR_BRIGHTNESS, 1, gain),
    };
    return gain < FAINTEST_GAIN ? SILENCE : (SoundCue){kind, manner};
}

// The player's own hits are a confirmation, so they are as loud at any range.
static SoundCue hit_outside(const Ship *player, Event event, CueKind kind) {
    return event.other == player->id
               ? cue_in_cockpit(kind, cue_side_of(player, event.at) * OWN_HIT_WIDTH)
               : outside(kind, player, event.at, HIT_REACH);
}

static SoundCue hit(const Ship *player, Event event, CueKind on_player, CueKind on_another) {
    return event.ship == player->id
               ? cue_in_cockpit(on_player, cue_side_of(player, event.at) * CUE_WIDEST_PAN)
               : hit_outside(player, event, on_another);
}

// A collision that does harm comes with a hit in the same tick, by the other ship or by nobody.
static bool did_harm(const World *world, Event collision) {
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event_is_hit(event) && event->ship == collision.ship &&
            (event->other == collision.other || event->other == NO_SHIP)) {
            return true;
        }
    }
    return false;
}

static SoundCue explosion(const World *world, Event event) {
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

static SoundCue power_moved(const Ship *player) {
    SoundCue cue = cue_in_cockpit(CUE_POWER, 0);
    cue.manner.bend = POWER_BENDS[player->power];
    return cue;
}

static SoundCue instrument(const Ship *player, Event event) {
    switch (event.kind) {
    case EVENT_LOCK:
        return event.ship == player->id ? cue_in_cockpit(CUE_LOCK, 0) : SILENCE;
    case EVENT_POWER:
        return power_moved(player);
    // Every wingman answers, but they share a cue, so the key clicks once.
    case EVENT_ORDER_ACCEPTED:
    case EVENT_ORDER_REFUSED:
    case EVENT_ORDER_PROTECTED:
    case EVENT_ORDER_NO_TARGET:
    case EVENT_TARGET_NOT_FOUND:
        return cue_in_cockpit(CUE_ORDER, 0);
    case EVENT_WING_CALL:
        return cue_in_cockpit(CUE_CALL, 0);
    case EVENT_DRIVE_REFUSED:
        return cue_in_cockpit(CUE_REFUSAL, 0);
    case EVENT_TARGET:
        return cue_in_cockpit(CUE_TARGET, 0);
    case EVENT_RADIO:
        return cue_in_cockpit(CUE_RADIO, 0);
    case EVENT_OBJECTIVE_OPENED:
        return cue_in_cockpit(CUE_OBJECTIVE_OPENED, 0);
    case EVENT_OBJECTIVE_DONE:
        return cue_in_cockpit(CUE_OBJECTIVE_DONE, 0);
    case EVENT_OBJECTIVE_FAILED:
        return cue_in_cockpit(CUE_OBJECTIVE_FAILED, 0);
    default:
        return SILENCE;
    }
}

SoundCue cue_for_event(const World *world, Event event) {
    const Ship *player = world_player(world);
    bool own = event.ship == player->id;
    switch (event.kind) {
    case EVENT_SHOT:
        return own ? cue_in_cockpit(CUE_OWN_GUN, cue_side_of(player, event.at) * OWN_GUN_WIDTH)
                   : outside(CUE_OTHER_GUN, player, event.at, GUN_REACH);
    case EVENT_SHIELD_HIT:
        return hit(player, event, CUE_SHIELD_STRUCK, CUE_SHIELD_HIT);
    case EVENT_HULL_HIT:
        return hit(player, event, CUE_HULL_STRUCK, CUE_HULL_HIT);
    case EVENT_COLLISION:
        return outside(did_harm(world, event) ? CUE_COLLISION : CUE_BUMP, player, event.at,
                       COLLISION_REACH);
    case EVENT_BREAK_UP_BLAST:
    case EVENT_DESTROYED:
        return explosion(world, event);
    case EVENT_JUMP:
        return own ? cue_in_cockpit(CUE_OWN_JUMP, 0)
                   : outside(CUE_OTHER_JUMP, player, event.at, JUMP_REACH);
    case EVENT_WARP:
        return cue_in_cockpit(CUE_OWN_WARP, 0);
    case EVENT_THROUGH_RING:
        return outside(CUE_OTHER_WARP, player, event.at, JUMP_REACH);
    case EVENT_LAUNCH:
        return own ? cue_in_cockpit(CUE_OWN_LAUNCH, 0)
                   : outside(CUE_OTHER_LAUNCH, player, event.at, LAUNCH_REACH);
    case EVENT_MISSILE_BURST:
        return outside(CUE_BURST, player, event.at, BURST_REACH);
    case EVENT_HOOKED:
        return outside(CUE_HOOKED, player, event.at, LINE_REACH);
    case EVENT_LINE_HIT:
        return hit_outside(player, event, CUE_LINE_HIT);
    case EVENT_LINE_BROKEN:
        return outside(CUE_LINE_PARTED, player, event.at, LINE_REACH);
    default:
        return instrument(player, event);
    }
}
