// Writes a WAV file of 16-bit stereo at the game's rate.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

// `Wav wav = {0}` is closed.
typedef struct Wav {
    const char *path;
    FILE *file;
    uint32_t frames;
} Wav;

bool wav_open(Wav *wav, const char *path, Error *error);
bool wav_write(Wav *wav, const int16_t *stereo, int frames, Error *error);

// Fills in the length. Does nothing if it is not open.
bool wav_close(Wav *wav, Error *error);
