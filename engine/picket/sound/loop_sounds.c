// The continuous sounds: the listener's own ship, its instruments, and ships that fly past.
#include "picket/sim/jump_drive.h"
#include "picket/sim/missiles.h"
#include "picket/sim/targeting.h"
#include "picket/sound/flight_sound.h"

enum { ENGINE, BURNER, DRIVE, SEEKER_ARMED, SEEKER_GROWL, SEEKER_TONE, SCANNER, FLYBY };
const char *const LOOP_EFFECTS[] = {"engine",       "burner",       "drive",
                                    "seeker_armed", "seeker_growl", "seeker_tone",
                                    "scanner",      "flyby",        NULL};

// Each mixer slot plays one effect at a time.
enum { SLOT_ENGINE, SLOT_BURNER, SLOT_DRIVE, SLOT_SEEKER, SLOT_SCANNER, SLOT_FLYBY, SLOT_COUNT };
_Static_assert((int)SLOT_COUNT <= MIXER_SLOTS, "the mixer needs more slots");

// The two ends of each sound's range. The effect's file describes the middle.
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

// This share of the engine's pitch follows the throttle at once. The rest follows the speed.
static const float THROTTLE_SHARE = 0.4f;
static const float WIND_DOWN_SECONDS = 1.2f; // of the drive, from a full charge

static const float FLYBY_RANGE = 220; // metres, at which it has faded to nothing
// In m/s relative to the listener, so that a wingman in formation is not heard.
static const float FLYBY_MIN_SPEED = 80, FLYBY_FULL_SPEED = 220;
static const float DOPPLER_BEND = 6; // semitones
static const float FAR_BRIGHTNESS = 0.7f;

static PlayParams blend(PlayParams low, PlayParams high, float t) {
    return (PlayParams){
        .gain = lerpf(low.gain, high.gain, t),
        .bend = lerpf(low.bend, high.bend, t),
        .brightness = lerpf(low.brightness, high.brightness, t),
    };
}

static float speed_share(float speed, float top_speed) {
    return top_speed > 0 ? minf(speed / top_speed, 1) : 0;
}

static SoundCue seeker_sound(const World *world, const Ship *ship) {
    if (!seeker_is_searching(world, ship)) {
        return (SoundCue){0};
    }
    if (ship->seeker.locked) {
        return (SoundCue){LOOP_EFFECTS[SEEKER_TONE], DEFAULT_PLAY_PARAMS};
    }
    float progress = seeker_progress(&ship->seeker);
    return progress > 0
               ? (SoundCue){LOOP_EFFECTS[SEEKER_GROWL], blend(GROWL_FAINT, GROWL_FULL, progress)}
               : (SoundCue){LOOP_EFFECTS[SEEKER_ARMED], DEFAULT_PLAY_PARAMS};
}

static SoundCue scanner_sound(const World *world) {
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const Ship *subject = world_present_ship(world, objective->marker.ship);
        if (objective->goal == GOAL_SCAN && subject &&
            scan_state(world, subject, objective->range) == SCAN_WORKING) {
            return (SoundCue){LOOP_EFFECTS[SCANNER],
                              blend(SCAN_BEGUN, SCAN_DONE, maxf(objective->progress, 0))};
        }
    }
    return (SoundCue){0};
}

static PlayParams flyby_of(Viewpoint listener, const Ship *ship) {
    Vec3 here = listener.pose.position;
    Vec3 velocity = vec_sub(ship->velocity, listener.velocity);
    float pace =
        minf((vec_length(velocity) - FLYBY_MIN_SPEED) / (FLYBY_FULL_SPEED - FLYBY_MIN_SPEED), 1);
    if (pace <= 0 ||
        vec_distance(here, ship->pose.position) > FLYBY_RANGE + ship->hull->mesh.radius) {
        return (PlayParams){0};
    }
    Vec3 at = ship_aim_point(ship, here);
    float nearness = maxf(1 - vec_distance(here, at) / FLYBY_RANGE, 0);
    return (PlayParams){
        .gain = pace * nearness * nearness,
        .pan = sound_side_of(listener, at) * EVENT_MAX_PAN,
        .bend = vec_dot(vec_normalize(velocity), vec_direction(at, here)) * DOPPLER_BEND,
        .brightness = lerpf(FAR_BRIGHTNESS, 1, nearness),
    };
}

PlayParams loop_sounds_flyby(const World *world, Viewpoint listener) {
    PlayParams loudest = {0};
    EACH_SHIP(ship, world) {
        PlayParams flyby = ship_is_vessel(ship) ? flyby_of(listener, ship) : (PlayParams){0};
        loudest = flyby.gain > loudest.gain ? flyby : loudest;
    }
    return loudest;
}

void loop_sounds_update(FlightSound *state, SoundPlayer *sound, const World *world,
                        Viewpoint listener) {
    SoundCue slots[SLOT_COUNT] = {0};
    const Ship *ship = world_present_ship(world, listener.ship);
    if (ship) {
        float effort = lerpf(speed_share(ship->speed, ship->hull->speed), ship->controls.throttle,
                             THROTTLE_SHARE);
        float burn = speed_share(ship->speed, ship->hull->burner_speed);
        slots[SLOT_ENGINE] =
            (SoundCue){LOOP_EFFECTS[ENGINE], blend(ENGINE_IDLE, ENGINE_FULL, effort)};
        slots[SLOT_BURNER] = (SoundCue){ship->burning ? LOOP_EFFECTS[BURNER] : NULL,
                                        blend(BURNER_LIT, BURNER_FULL, burn)};
        slots[SLOT_SEEKER] = seeker_sound(world, ship);
    }
    float wound_down = state->drive_spin - TICK_SECONDS / WIND_DOWN_SECONDS;
    state->drive_spin = 0;
    if (ship == world_player(world)) {
        state->drive_spin = maxf(drive_charge(&world->seat.drive), wound_down);
        slots[SLOT_DRIVE] = (SoundCue){state->drive_spin > 0 ? LOOP_EFFECTS[DRIVE] : NULL,
                                       blend(DRIVE_COLD, DRIVE_READY, state->drive_spin)};
        slots[SLOT_SCANNER] = scanner_sound(world);
    }
    if (ship || listener.ship == NO_SHIP) { // nothing is heard from a ship that has gone
        slots[SLOT_FLYBY] = (SoundCue){LOOP_EFFECTS[FLYBY], loop_sounds_flyby(world, listener)};
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        SoundCue cue = slots[slot];
        sound_loop_effect(sound, slot, cue.params.gain > 0 ? cue.effect : NULL, cue.params);
    }
}
