#include "picket/sound/flight_sound.h"

#include "base/text.h"
#include "picket/sim/missiles.h"
#include "picket/sound/speech.h"

// For this many ticks after one of these effects plays, only a much louder copy can play. Within a
// tick they start in this order. An effect that is not listed plays for every event.
static const struct {
    const char *effect;
    int ticks;
} COOLDOWNS[] = {{"own_gun", 0},
                 {"other_gun", 5},
                 {"shield_struck", 4},
                 {"hull_struck", 4},
                 {"shield_hit", 3},
                 {"hull_hit", 3},
                 {"collision", 20},
                 {"bump", 20},
                 {"lock", 10},
                 {"own_launch", 0},
                 {"other_launch", 10},
                 {"burst", 4},
                 {"hooked", 20},
                 {"line_hit", 3},
                 {"line_parted", 20},
                 {"explosion_small", 4},
                 {"explosion_medium", 4},
                 {"explosion_large", 10},
                 {"own_jump", 0},
                 {"other_jump", 10},
                 {"own_warp", 0},
                 {"other_warp", 10},
                 {"refusal", 20},
                 {"power", 3},
                 {"order", 3},
                 {"target", 3},
                 {"radio", 10},
                 {"call", 10},
                 {"objective_opened", 30},
                 {"objective_done", 30},
                 {"objective_failed", 30}};
_Static_assert(COUNT_OF(COOLDOWNS) <= FLIGHT_SOUND_MAX_COOLDOWNS, "each needs a SoundCooldown");

static const float MUCH_LOUDER = 1.5f; // times the gain

// Events are turned down while a missile is coming. Otherwise a fight would drive the limiter,
// which would turn the alarm down too.
static const float GAIN_DURING_ALARM = 0.6f;

// The fight recedes under last words, once her ship's own explosion has started.
static const float GAIN_DURING_LAST_WORDS = 0.3f;

// Ticks between beeps. BREAK_PERIOD is the length of its effect, which makes that a siren.
enum { SEEKER_PERIOD = 30, FAR_PERIOD = 36, NEAR_PERIOD = 9, BREAK_PERIOD = 12 };
static const float FAR_SECONDS = 6;  // to impact, from which the beeps quicken
static const float ALARM_PAN = 0.5f; // enough to tell the side, and still loud in both ears

typedef struct MissileThreat {
    AlarmLevel level;
    int period;
    Vec3 at;
} MissileThreat;

static MissileThreat missile_threat(const Missile *missile, const Ship *ship) {
    float seconds = missiles_seconds_to_impact(missile, ship);
    if (seconds <= MISSILES_BREAK_SECONDS) {
        return (MissileThreat){ALARM_BREAK, BREAK_PERIOD, missile->body.position};
    }
    float far = (seconds - MISSILES_BREAK_SECONDS) / (FAR_SECONDS - MISSILES_BREAK_SECONDS);
    int period = (int)lerpf(NEAR_PERIOD, FAR_PERIOD, minf(far, 1));
    return (MissileThreat){ALARM_MISSILE, period, missile->body.position};
}

static MissileThreat worst_threat(const World *world, const Ship *ship) {
    const Missile *missile = missiles_inbound(world, ship);
    if (missile) {
        return missile_threat(missile, ship);
    }
    const Ship *attacker = seeker_attacker(world, ship);
    return attacker ? (MissileThreat){ALARM_SEEKER, SEEKER_PERIOD, attacker->pose.position}
                    : (MissileThreat){0};
}

SoundCue missile_alarm_update(MissileAlarm *alarm, const World *world, Viewpoint listener) {
    static const char *const EFFECTS[] = {[ALARM_SEEKER] = "warning_seeker",
                                          [ALARM_MISSILE] = "warning_missile",
                                          [ALARM_BREAK] = "warning_break"};
    const Ship *ship = world_present_ship(world, listener.ship);
    MissileThreat threat = ship ? worst_threat(world, ship) : (MissileThreat){0};
    if (threat.level == ALARM_OFF) {
        *alarm = (MissileAlarm){0};
        return (SoundCue){0};
    }
    // A more urgent threat does not wait for the next beep.
    if (threat.level <= alarm->level && ++alarm->ticks < threat.period) {
        return (SoundCue){0};
    }
    *alarm = (MissileAlarm){.level = threat.level};
    return sound_in_cockpit(EFFECTS[threat.level], sound_side_of(listener, threat.at) * ALARM_PAN);
}

static int find_cooldown(const char *effect) {
    for (int i = 0; i < COUNT_OF(COOLDOWNS); i++) {
        if (text_equal(COOLDOWNS[i].effect, effect)) {
            return i;
        }
    }
    return -1;
}

static float event_gain(const FlightSound *state, const World *world) {
    const RadioLine *line = &world->seat.radio;
    if (line->priority == RADIO_LAST_WORDS && world->tick > line->start_tick &&
        world->tick < line->end_tick) {
        return GAIN_DURING_LAST_WORDS;
    }
    return state->alarm.level >= ALARM_MISSILE ? GAIN_DURING_ALARM : 1;
}

// Only the loudest copy of an effect plays. Ten at once would be one, ten times as loud.
static void play_events(FlightSound *state, SoundPlayer *sound, const World *world,
                        Viewpoint listener) {
    PlayParams loudest[COUNT_OF(COOLDOWNS)] = {0};
    for (int i = 0; i < world->event_count; i++) {
        SoundCue cue = event_sound(world, listener, world->events[i]);
        if (!cue.effect) {
            continue;
        }
        cue.params.gain *= event_gain(state, world);
        int index = find_cooldown(cue.effect);
        if (index < 0) {
            sound_play_effect(sound, cue.effect, cue.params);
        } else if (cue.params.gain > loudest[index].gain) {
            loudest[index] = cue.params;
        }
    }
    for (int i = 0; i < COUNT_OF(COOLDOWNS); i++) {
        SoundCooldown *cooldown = &state->cooldowns[i];
        cooldown->ticks_left = maxi(cooldown->ticks_left - 1, 0);
        if (loudest[i].gain > (cooldown->ticks_left > 0 ? cooldown->last_gain * MUCH_LOUDER : 0)) {
            sound_play_effect(sound, COOLDOWNS[i].effect, loudest[i]);
            *cooldown = (SoundCooldown){COOLDOWNS[i].ticks, loudest[i].gain};
        }
    }
}

// Voices give way to the missile alarm, and cannot keep up with compressed time.
static void play_radio(const FlightSound *state, SoundPlayer *sound, const World *world) {
    const RadioLine *line = &world->seat.radio;
    if (world->tick >= line->end_tick || state->alarm.level >= ALARM_MISSILE ||
        state->time_scale > 1) {
        return;
    }
    speech_play(sound, speaker_on_radio(world), TICK_SECONDS);
    if (line->priority == RADIO_LAST_WORDS && world->tick == speaker_cut_off_tick(line)) {
        sound_play_effect(sound, "radio_static", DEFAULT_PLAY_PARAMS);
    }
}

void flight_sound_play_effects(FlightSound *state, SoundPlayer *sound, const World *world,
                               Viewpoint listener) {
    if (sound_loops_are_stopped(sound)) { // by a pause, after which these start again
        state->alarm = (MissileAlarm){0};
        state->drive_spin = 0;
    }
    SoundCue beep = missile_alarm_update(&state->alarm, world, listener);
    if (beep.effect) {
        sound_play_effect(sound, beep.effect, beep.params);
    }
    play_events(state, sound, world, listener);
    play_radio(state, sound, world);
    loop_sounds_update(state, sound, world, listener);
}

void flight_sound_update(FlightSound *state, SoundPlayer *sound, const World *world,
                         Viewpoint listener, Outcome outcome) {
    if (state->time_scale <= 1 || world->tick % state->time_scale == 0 ||
        world_player(world)->controls.command != COMMAND_NONE) {
        flight_sound_play_effects(state, sound, world, listener);
    }
    const char *named = world->tune[0] ? world->tune : NULL;
    const char *tune = state->leaves_music ? named : music_choose(&state->music, world, outcome);
    if (tune && !*tune) {
        sound_cut_music(sound);
    } else if (tune) {
        sound_play_music(sound, tune);
    }
}
