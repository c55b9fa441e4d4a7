#include "app/wav.h"

#include <errno.h>
#include <string.h>

#include "sound/sound.h"

enum { FRAME_BYTES = 4, HEADER_BYTES = 44 };
static const uint32_t MOST_FRAMES = (UINT32_MAX - HEADER_BYTES) / FRAME_BYTES;

static void put_little_endian(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        putc((int)(value >> 8 * i & 0xff), file);
    }
}

static void put_header(FILE *file, uint32_t frames) {
    enum { FORMAT_BYTES = 16, PCM = 1, CHANNELS = 2, BITS = 16 };
    fputs("RIFF", file);
    put_little_endian(file, HEADER_BYTES - 8 + frames * FRAME_BYTES, 4);
    fputs("WAVEfmt ", file);
    put_little_endian(file, FORMAT_BYTES, 4);
    put_little_endian(file, PCM, 2);
    put_little_endian(file, CHANNELS, 2);
    put_little_endian(file, SOUND_RATE, 4);
    put_little_endian(file, SOUND_RATE * FRAME_BYTES, 4);
    put_little_endian(file, FRAME_BYTES, 2);
    put_little_endian(file, BITS, 2);
    fputs("data", file);
    put_little_endian(file, frames * FRAME_BYTES, 4);
}

static bool failed(const Wav *wav, Error *error) {
    return error_set(error, "%s: %s", wav->path, strerror(errno));
}

bool wav_open(Wav *wav, const char *path, Error *error) {
    *wav = (Wav){.path = path, .file = fopen(path, "wb")};
    if (!wav->file) {
        return failed(wav, error);
    }
    put_header(wav->file, 0);
    return true;
}

bool wav_write(Wav *wav, const int16_t *stereo, int frames, Error *error) {
    if ((uint32_t)frames > MOST_FRAMES - wav->frames) {
        return error_set(error, "%s: that is too long for a WAV file", wav->path);
    }
    for (int i = 0; i < 2 * frames; i++) {
        put_little_endian(wav->file, (uint16_t)stereo[i], 2);
    }
    wav->frames += (uint32_t)frames;
    return !ferror(wav->file) || failed(wav, error);
}

bool wav_close(Wav *wav, Error *error) {
    if (!wav->file) {
        return true;
    }
    bool ok = fseek(wav->file, 0, SEEK_SET) == 0;
    put_header(wav->file, wav->frames);
    ok = fclose(wav->file) == 0 && ok;
    wav->file = NULL;
    return ok || failed(wav, error);
}
