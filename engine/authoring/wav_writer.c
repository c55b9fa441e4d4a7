#include "authoring/wav_writer.h"

#include <errno.h>
#include <string.h>

#include "base/files.h"
#include "base/overwrite_guard.h"
#include "synth/sound_player.h"

// The standard chunk that names the program which made a file. It follows the samples, and marks
// the file as safe to overwrite.
static const char SIGNATURE[] = "LIST\x14\0\0\0INFOISFT\x08\0\0\0Picket\0";

enum { FRAME_BYTES = 4, HEADER_BYTES = 44, OVERHEAD_BYTES = HEADER_BYTES + sizeof SIGNATURE };
static const uint32_t MAX_FRAMES = (UINT32_MAX - OVERHEAD_BYTES) / FRAME_BYTES;

static void put_little_endian(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        putc((int)(value >> 8 * i & 0xff), file);
    }
}

static void put_header(FILE *file, uint32_t frames) {
    enum { FORMAT_BYTES = 16, PCM = 1, CHANNELS = 2, BITS = 16 };
    fputs("RIFF", file);
    put_little_endian(file, OVERHEAD_BYTES - 8 + frames * FRAME_BYTES, 4);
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

// An audio editor may keep the signature, so the whole layout must match.
static bool is_own_wav(const char *path, void *context, Error *error) {
    (void)context;
    FILE *file = files_open_input(path, error);
    if (!file) {
        return false;
    }
    unsigned char header[HEADER_BYTES], rest[sizeof SIGNATURE + 1];
    bool is_wav = fread(header, 1, HEADER_BYTES, file) == HEADER_BYTES &&
                  memcmp(header, "RIFF", 4) == 0 && memcmp(header + 8, "WAVE", 4) == 0;
    long data_size = 0;
    for (int i = 1; is_wav && i <= 4; i++) {
        data_size = data_size << 8 | header[HEADER_BYTES - i];
    }
    bool ours = is_wav && fseek(file, data_size, SEEK_CUR) == 0 &&
                fread(rest, 1, sizeof rest, file) == sizeof SIGNATURE &&
                memcmp(rest, SIGNATURE, sizeof SIGNATURE) == 0;
    fclose(file);
    return ours || overwrite_guard_refuse(
                       path, is_wav ? "marked as a WAV that Picket saved" : "a WAV file", error);
}

static const OverwritableKind WAV = {.matches = is_own_wav};

static bool fail_temporary_file(const WavWriter *wav, Error *error) {
    return error_set(error, "%s: its temporary file cannot be written: %s", wav->path,
                     strerror(errno));
}

bool wav_open(WavWriter *wav, const char *path, Error *error) {
    *wav = (WavWriter){.path = path};
    if (!overwrite_guard_claim(path, &WAV, NULL, error)) {
        return false;
    }
    wav->file = fs_open_temporary();
    if (!wav->file) {
        return fail_temporary_file(wav, error);
    }
    put_header(wav->file, 0);
    return true;
}

bool wav_write(WavWriter *wav, const int16_t *stereo, int frames, Error *error) {
    if ((uint32_t)frames > MAX_FRAMES - wav->frames) {
        return error_set(error, "%s: the sound is too long for a WAV file", wav->path);
    }
    for (int i = 0; i < 2 * frames; i++) {
        put_little_endian(wav->file, (uint16_t)stereo[i], 2);
    }
    wav->frames += (uint32_t)frames;
    return !ferror(wav->file) || fail_temporary_file(wav, error);
}

bool wav_save(WavWriter *wav, Error *error) {
    fwrite(SIGNATURE, 1, sizeof SIGNATURE, wav->file);
    bool ok = fseek(wav->file, 0, SEEK_SET) == 0;
    put_header(wav->file, wav->frames);
    ok = ok && fseek(wav->file, 0, SEEK_SET) == 0 && !ferror(wav->file);
    return ok ? overwrite_guard_write(wav->path, &WAV, (WriteSource){.stream = wav->file}, error)
              : fail_temporary_file(wav, error);
}

void wav_close(WavWriter *wav) {
    if (wav->file) {
        fclose(wav->file);
        wav->file = NULL;
    }
}
