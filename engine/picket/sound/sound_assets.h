// The game's patches, effects and tunes, as they were at one reading of the files.
#pragma once

#include "picket/sound/event_sounds.h"
#include "picket/sound/loop_sounds.h"
#include "synth/sound_bank.h"

extern const SoundBankFolders SOUND_FOLDERS;

typedef struct SoundAssets {
    Arena arena; // holds this struct too
    SoundBank bank;
    const SoundEffect *cues[CUE_COUNT], *hums[LOOP_COUNT];
} SoundAssets;

// Reads through base/files.h, and stops at the first mistake.
SoundAssets *sound_assets_read(Error *error);
void sound_assets_free(SoundAssets *kit);
