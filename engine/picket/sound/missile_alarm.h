// The beeps that warn the player of a seeker or a missile. Only the worst threat is heard.
#pragma once

#include "picket/sound/event_sounds.h"

// `Alarm alarm = {0}` is quiet.
typedef struct Alarm {
    bool sounding;
    CueKind kind;
    int ticks; // since the last beep
} Alarm;

// Call once after each tick. Between beeps, the cue's gain is 0.
SoundCue alarm_follow(Alarm *alarm, const World *world);
