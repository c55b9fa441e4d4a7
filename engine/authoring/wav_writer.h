// Writes a WAV file of 16-bit stereo at the game's rate.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

// `WavWriter wav = {0}` is closed.
typedef struct WavWriter {
    const char *path;
    FILE *file; // a temporary file, because the header needs the length and a pipe cannot seek
    uint32_t frames;
} WavWriter;

// Claims the path as an output. Close the writer even if this fails.
bool wav_open(WavWriter *wav, const char *path, Error *error);
bool wav_write(WavWriter *wav, const int16_t *stereo, int frames, Error *error);

// Nothing at the path changes until this is called.
bool wav_save(WavWriter *wav, Error *error);

void wav_close(WavWriter *wav);
