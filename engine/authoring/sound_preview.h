// Sets up a mixer that plays one tune, sound effect or patch, for `picket listen`.
#pragma once

#include "synth/mixer.h"
#include "synth/sound_player.h"

typedef struct SoundPreview {
    SoundAssets *assets; // its arena holds everything else
    Mixer *mixer;        // already playing
    float seconds;       // the time to play it once
} SoundPreview;

// A path also adds the mod that contains the file. Close the preview even if this fails.
bool sound_preview_open(SoundPreview *preview, const char *name_or_path, Error *error);
void sound_preview_close(SoundPreview *preview);
