// Writes a WAV file of 16-bit stereo at the game's rate.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

// `Wav wav = {0}` is closed.
typedef struct Wav {
    const char *path;
    FILE *file; // a temporary one, since the header needs the length and a pipe cannot seek
    uint32_t frames;
} Wav;

// Claims the path as an output. Close it whether or not this succeeds.
bool wav_open(Wav *wav, const char *path, Error *error);
bool wav_write(Wav *wav, const int16_t *stereo, int frames, Error *error);

// Nothing at the path changes until this is called.
bool wav_save(Wav *wav, Error *error);

void wav_close(Wav *wav);
