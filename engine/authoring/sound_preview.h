// One hearing of a tune, an effect or a patch, for whoever is writing it.
#pragma once

#include "synth/mixer.h"
#include "synth/sound_player.h"

typedef struct SoundPreview {
    SoundAssets *kit; // its arena holds everything else
    Mixer *mixer;     // playing it
    float seconds;    // that one hearing takes
} SoundPreview;

// `wanted` is a name, or the path of a file, which brings along the mod that it lies in.
// Close the audition even if this fails.
bool sound_preview_open(SoundPreview *preview, const char *wanted, Error *error);
void sound_preview_close(SoundPreview *preview);
