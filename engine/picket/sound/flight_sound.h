// The sound of a flight as heard from a viewpoint: event sounds, looping sounds, the missile alarm,
// voices and the music. It reads the world and never changes it.
#pragma once

#include "picket/sound/music_choice.h"
#include "synth/sound_player.h"

enum { FLIGHT_SOUND_MAX_COOLDOWNS = 48 };

// An effect to play, and how. A gain of 0 is silence.
typedef struct SoundCue {
    const char *effect;
    PlayParams params;
} SoundCue;

// In rising order of urgency.
typedef enum AlarmLevel { ALARM_OFF, ALARM_SEEKER, ALARM_MISSILE, ALARM_BREAK } AlarmLevel;

typedef struct MissileAlarm {
    AlarmLevel level;
    int ticks; // since the last beep
} MissileAlarm;

typedef struct SoundCooldown {
    int ticks_left;
    float last_gain;
} SoundCooldown;

// The effects that loop. The list ends with NULL.
extern const char *const LOOP_EFFECTS[];

// Start it zeroed.
typedef struct FlightSound {
    SoundCooldown cooldowns[FLIGHT_SOUND_MAX_COOLDOWNS];
    MissileAlarm alarm;
    float drive_spin; // 0 to 1: the drive's charge, but slow to fall
    MusicState music;
    bool leaves_music; // what is playing goes on, unless the script names a tune
    int time_scale;    // above 1, effects follow only one tick in this many, and so keep their pace
} FlightSound;

// Call once at launch and once after each tick.
void flight_sound_update(FlightSound *state, SoundPlayer *sound, const World *world,
                         Viewpoint listener, Outcome outcome);

// The steps of flight_sound_update.
void flight_sound_play_effects(FlightSound *state, SoundPlayer *sound, const World *world,
                               Viewpoint listener);
SoundCue missile_alarm_update(MissileAlarm *alarm, const World *world, Viewpoint listener);
SoundCue event_sound(const World *world, Viewpoint listener, Event event);
void loop_sounds_update(FlightSound *state, SoundPlayer *sound, const World *world,
                        Viewpoint listener);
PlayParams loop_sounds_flyby(const World *world, Viewpoint listener);

// -1 for a point straight to the listener's left, 1 for straight to the right.
static inline float sound_side_of(Viewpoint listener, Vec3 point) {
    return vec_normalize(pose_to_local(listener.pose, point)).x;
}

static inline SoundCue sound_in_cockpit(const char *effect, float pan) {
    SoundCue cue = {effect, DEFAULT_PLAY_PARAMS};
    cue.params.pan = pan;
    return cue;
}
