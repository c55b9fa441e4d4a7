// The continuous sounds: the player's own ship, its instruments, and whatever is going past.
#pragma once

#include "picket/sim/world.h"
#include "synth/note.h"

typedef enum HumKind {
    LOOP_ENGINE,
    LOOP_BURNER,
    LOOP_DRIVE,
    LOOP_SEEKER_ARMED,
    LOOP_SEEKER_GROWL,
    LOOP_SEEKER_TONE,
    LOOP_SCANNER,
    LOOP_FLYBY,
    LOOP_COUNT,
} HumKind;

extern const char *const LOOP_EFFECTS[LOOP_COUNT];

// Each makes one sound at a time.
typedef enum HumSource {
    SOURCE_ENGINE,
    SOURCE_BURNER,
    SOURCE_DRIVE,
    SOURCE_SEEKER,
    SOURCE_SCANNER,
    SOURCE_FLYBY,
    SOURCE_COUNT,
} HumSource;

typedef struct LoopSound {
    HumKind kind;
    PlayParams manner; // a gain of 0 is off
} LoopSound;

// `LoopSounds hums = {0}` is silent.
typedef struct LoopSounds {
    LoopSound from[SOURCE_COUNT];
    float drive_spin; // 0 to 1: the drive's charge, but slow to fall
} LoopSounds;

// Call once after each tick.
void hums_follow(LoopSounds *hums, const World *world);
