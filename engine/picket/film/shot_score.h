// Judges a shot by what its camera would show at a few ticks, without drawing it.
#pragma once

#include "picket/film/camera_shot.h"

enum { STAGE_MAX_ACTORS = 64, STAGE_SAMPLES = 7 };

typedef struct StageSample {
    int tick;
    Pose poses[STAGE_MAX_ACTORS];
} StageSample;

// The ships during one shot, leaving out turrets and nodes. Large hulls are first.
typedef struct Stage {
    const Environment *environment;
    const Actor *actors[STAGE_MAX_ACTORS];
    int actor_count, large_count;
    StageSample samples[STAGE_SAMPLES]; // in order of time. One is at the key tick
    int key_sample;
} Stage;

// Sets the stage for every shot that has the same ticks as this one.
void stage_set(Stage *stage, const Actors *actors, const CameraShot *shot);

// About 0 for a ship against bare stars, up to about 4 for a full picture, and well below 0 if the
// subject is lost. It may stop early, with a score below `to_beat`.
float shot_score(const Stage *stage, const CameraShot *shot, float to_beat);
