#include "picket/sound/missile_alarm.h"

#include "picket/sim/missile_lock.h"
#include "picket/sim/missiles.h"

// Ticks from one beep to the next. A break's is as long as its effect, which makes it a siren.
enum { HUNTED_PERIOD = 30, FAR_PERIOD = 36, NEAR_PERIOD = 9, BREAK_PERIOD = 12 };

static const float FAR_SECONDS = 6; // a missile's beeps quicken from here
static const float WIDTH = 0.5f;    // enough to tell the side, and still loud in both ears

typedef struct Threat {
    CueKind kind;
    int period; // 0 if there is no threat
    Vec3 at;
} Threat;

static Threat missile_threat(const Missile *missile, const Ship *player) {
    float seconds = missiles_seconds_to_impact(missile, player);
    if (seconds <= MISSILES_BREAK_SECONDS) {
        return (Threat){CUE_WARNING_BREAK, BREAK_PERIOD, missile->body.position};
    }
    float far = (seconds - MISSILES_BREAK_SECONDS) / (FAR_SECONDS - MISSILES_BREAK_SECONDS);
    int period = (int)lerpf(NEAR_PERIOD, FAR_PERIOD, minf(far, 1));
    return (Threat){CUE_WARNING_MISSILE, period, missile->body.position};
}

static Threat worst_threat(const World *world, const Ship *player) {
    if (player->status != STATUS_PRESENT) {
        return (Threat){0};
    }
    const Missile *missile = missiles_inbound(world, player);
    if (missile) {
        return missile_threat(missile, player);
    }
    const Ship *hunter = seeker_attacker(world, player);
    return hunter ? (Threat){CUE_WARNING_SEEKER, HUNTED_PERIOD, hunter->pose.position}
                  : (Threat){0};
}

SoundCue alarm_follow(Alarm *alarm, const World *world) {
    const Ship *player = world_player(world);
    Threat threat = worst_threat(world, player);
    if (threat.period == 0) {
        *alarm = (Alarm){0};
        return (SoundCue){0};
    }
    // Worse news does not wait for the next beat.
    bool worse = !alarm->sounding || threat.kind > alarm->kind;
    if (!worse && ++alarm->ticks < threat.period) {
        return (SoundCue){0};
    }
    *alarm = (Alarm){.sounding = true, .kind = threat.kind};
    return cue_in_cockpit(threat.kind, cue_side_of(player, threat.at) * WIDTH);
}
