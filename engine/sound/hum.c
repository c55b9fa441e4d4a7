#include "sound/hum.h"

#include "sim/drive.h"

const char *const HUM_EFFECTS[HUM_COUNT] = {"engine", "burner", "drive"};

// The manners at the two ends of each sound's range. The effect's file has the middle of it.
static const Manner ENGINE_IDLE = {.gain = 0.4f, .bend = -4, .brightness = 0.6f};
static const Manner ENGINE_FULL = {.gain = 1, .bend = 5, .brightness = 1.1f};
static const Manner BURNER_LIT = {.gain = 0.8f, .bend = -3, .brightness = 0.9f};
static const Manner BURNER_FULL = {.gain = 1, .bend = 3, .brightness = 1.1f};
static const Manner DRIVE_COLD = {.gain = 0.3f, .bend = -17, .brightness = 0.6f};
static const Manner DRIVE_READY = {.gain = 1, .bend = 17, .brightness = 1.2f};

// The lever is heard at once, and the rest of the engine's note follows as the ship gathers way.
static const float THROTTLE_SHARE = 0.4f;
static const float WIND_DOWN_SECONDS = 1.2f; // from a full charge

static Manner blend(Manner low, Manner high, float t) {
    return (Manner){
        .gain = lerpf(low.gain, high.gain, t),
        .bend = lerpf(low.bend, high.bend, t),
        .brightness = lerpf(low.brightness, high.brightness, t),
    };
}

static float share_of(float speed, float top_speed) {
    return top_speed > 0 ? speed / top_speed : 0;
}

void hums_follow(Hums *hums, const World *world) {
    const Ship *player = world_player(world);
    float wound_down = hums->drive_spin - TICK_SECONDS / WIND_DOWN_SECONDS;
    *hums = (Hums){0};
    if (player->fate != FATE_PRESENT) {
        return;
    }
    float pace = minf(share_of(player->speed, player->hull->speed), 1);
    float effort = lerpf(pace, player->controls.throttle, THROTTLE_SHARE);
    hums->manners[HUM_ENGINE] = blend(ENGINE_IDLE, ENGINE_FULL, effort);
    if (player->burning) {
        float burn = minf(share_of(player->speed, player->hull->burner_speed), 1);
        hums->manners[HUM_BURNER] = blend(BURNER_LIT, BURNER_FULL, burn);
    }
    hums->drive_spin = maxf(drive_charge(&world->drive), wound_down);
    if (hums->drive_spin > 0) {
        hums->manners[HUM_DRIVE] = blend(DRIVE_COLD, DRIVE_READY, hums->drive_spin);
    }
}
