// The continuous sounds: the player's own ship, its instruments, and whatever is going past.
#pragma once

#include "picket/sim/world.h"
#include "synth/note.h"

typedef enum HumKind {
    HUM_ENGINE,
    HUM_BURNER,
    HUM_DRIVE,
    HUM_SEEKER_ARMED,
    HUM_SEEKER_GROWL,
    HUM_SEEKER_TONE,
    HUM_SCANNER,
    HUM_FLYBY,
    HUM_COUNT,
} HumKind;

extern const char *const HUM_EFFECTS[HUM_COUNT];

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

typedef struct Hum {
    HumKind kind;
    Manner manner; // a gain of 0 is off
} Hum;

// `Hums hums = {0}` is silent.
typedef struct Hums {
    Hum from[SOURCE_COUNT];
    float drive_spin; // 0 to 1: the drive's charge, but slow to fall
} Hums;

// Call once after each tick.
void hums_follow(Hums *hums, const World *world);
