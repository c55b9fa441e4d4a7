#include "picket/sound/loop_sounds.h"

#include "picket/sim/jump_drive.h"
#include "picket/sim/missile_lock.h"
#include "picket/sim/missiles.h"
#include "picket/sim/scanner.h"
#include "picket/sound/flyby.h"

const char *const LOOP_EFFECTS[LOOP_COUNT] = {
    [LOOP_ENGINE] = "engine",
    [LOOP_BURNER] = "burner",
    [LOOP_DRIVE] = "drive",
    [LOOP_SEEKER_ARMED] = "seeker_armed",
    [LOOP_SEEKER_GROWL] = "seeker_growl",
    [LOOP_SEEKER_TONE] = "seeker_tone",
    [LOOP_SCANNER] = "scanner",
    [LOOP_FLYBY] = "flyby",
};

// The manners at the two ends of each sound's range. The effect's file has the middle of it.
static const PlayParams ENGINE_IDLE = {.gain = 0.4f, .bend = -4, .brightness = 0.6f};
static const PlayParams ENGINE_FULL = {.gain = 1, .bend = 5, .brightness = 1.1f};
static const PlayParams BURNER_LIT = {.gain = 0.8f, .bend = -3, .brightness = 0.9f};
static const PlayParams BURNER_FULL = {.gain = 1, .bend = 3, .brightness = 1.1f};
static const PlayParams DRIVE_COLD = {.gain = 0.3f, .bend = -17, .brightness = 0.6f};
static const PlayParams DRIVE_READY = {.gain = 1, .bend = 17, .brightness = 1.2f};
static const PlayParams GROWL_FAINT = {.gain = 0.55f, .bend = -7, .brightness = 0.8f};
static const PlayParams GROWL_FULL = {.gain = 1, .bend = 7, .brightness = 1.2f};
static const PlayParams SCAN_BEGUN = {.gain = 0.8f, .bend = -9, .brightness = 1};
static const PlayParams SCAN_DONE = {.gain = 1, .bend = 9, .brightness = 1};

// The lever is heard at once, and the rest of the engine's note follows as the ship gathers way.
static const float THROTTLE_SHARE = 0.4f;
static const float WIND_DOWN_SECONDS = 1.2f; // from a full charge

static PlayParams blend(PlayParams low, PlayParams high, float t) {
    return (PlayParams){
        .gain = lerpf(low.gain, high.gain, t),
        .bend = lerpf(low.bend, high.bend, t),
        .brightness = lerpf(low.brightness, high.brightness, t),
    };
}

static float share_of(float speed, float top_speed) {
    return top_speed > 0 ? speed / top_speed : 0;
}

static LoopSound seeker_hum(const Ship *player) {
    if (!missiles_armed(player)) {
        return (LoopSound){0};
    }
    if (player->seeker.locked) {
        return (LoopSound){LOOP_SEEKER_TONE, DEFAULT_PLAY_PARAMS};
    }
    float progress = seeker_progress(&player->seeker);
    return progress > 0 ? (LoopSound){LOOP_SEEKER_GROWL, blend(GROWL_FAINT, GROWL_FULL, progress)}
                        : (LoopSound){LOOP_SEEKER_ARMED, DEFAULT_PLAY_PARAMS};
}

static LoopSound scanner_hum(const World *world) {
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const Ship *subject = world_present_ship(world, objective->marker.ship);
        if (objective->goal == GOAL_SCAN && subject &&
            scan_state(world, subject, objective->range) == SCAN_WORKING) {
            return (LoopSound){LOOP_SCANNER,
                               blend(SCAN_BEGUN, SCAN_DONE, maxf(objective->progress, 0))};
        }
    }
    return (LoopSound){0};
}

void hums_follow(LoopSounds *hums, const World *world) {
    const Ship *player = world_player(world);
    float wound_down = hums->drive_spin - TICK_SECONDS / WIND_DOWN_SECONDS;
    *hums = (LoopSounds){0};
    if (player->status != STATUS_PRESENT) {
        return;
    }
    float pace = minf(share_of(player->speed, player->hull->speed), 1);
    float effort = lerpf(pace, player->controls.throttle, THROTTLE_SHARE);
    hums->from[SOURCE_ENGINE] = (LoopSound){LOOP_ENGINE, blend(ENGINE_IDLE, ENGINE_FULL, effort)};
    if (player->burning) {
        float burn = minf(share_of(player->speed, player->hull->burner_speed), 1);
        hums->from[SOURCE_BURNER] = (LoopSound){LOOP_BURNER, blend(BURNER_LIT, BURNER_FULL, burn)};
    }
    hums->drive_spin = maxf(drive_charge(&world->drive), wound_down);
    if (hums->drive_spin > 0) {
        hums->from[SOURCE_DRIVE] =
            (LoopSound){LOOP_DRIVE, blend(DRIVE_COLD, DRIVE_READY, hums->drive_spin)};
    }
    hums->from[SOURCE_SEEKER] = seeker_hum(player);
    hums->from[SOURCE_SCANNER] = scanner_hum(world);
    hums->from[SOURCE_FLYBY] = (LoopSound){LOOP_FLYBY, flyby_manner(world)};
}
