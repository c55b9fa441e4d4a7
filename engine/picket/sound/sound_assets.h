// The game's patches, effects and tunes, as they were at one reading of the files.
#pragma once

#include "picket/sound/event_sounds.h"
#include "picket/sound/loop_sounds.h"
#include "synth/bank.h"

extern const BankFolders KIT_FOLDERS;

typedef struct Kit {
    Arena arena; // holds this struct too
    Bank bank;
    const Effect *cues[CUE_COUNT], *hums[HUM_COUNT];
} Kit;

// Reads through base/files.h, and stops at the first mistake.
Kit *kit_read(Error *error);
void kit_free(Kit *kit);
