// The continuous sounds of the player's own ship.
#pragma once

#include "sim/world.h"
#include "synth/note.h"

typedef enum HumKind { HUM_ENGINE, HUM_BURNER, HUM_DRIVE, HUM_COUNT } HumKind;

extern const char *const HUM_EFFECTS[HUM_COUNT];

// `Hums hums = {0}` is silent.
typedef struct Hums {
    Manner manners[HUM_COUNT]; // a gain of 0 is off
    float drive_spin;          // 0 to 1: the drive's charge, but slow to fall
} Hums;

// Call once after each tick.
void hums_follow(Hums *hums, const World *world);
