#include "app/capture.h"

#include <errno.h>
#include <string.h>

#include "gfx/picture.h"
#include "input/actions.h"

enum { TICK_FRAMES = SOUND_RATE / TICKS_PER_SECOND, FRAME_BYTES = 4, HEADER_BYTES = 44 };
static const uint32_t MOST_FRAMES = (UINT32_MAX - HEADER_BYTES) / FRAME_BYTES - TICK_FRAMES;

static void put_little_endian(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        putc((int)(value >> 8 * i & 0xff), file);
    }
}

static void put_wav_header(FILE *file, uint32_t frames) {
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

static bool wav_failed(const Capture *capture, Error *error) {
    return error_set(error, "%s: %s", capture->options->wav, strerror(errno));
}

bool capture_open(Capture *capture, const Options *options, Error *error) {
    *capture = (Capture){.options = options};
    if (options->shot_count > 0) {
        capture->canvas = ARENA_NEW(&capture->arena, Canvas, 1);
        capture->fittings =
            view_fit_out(&capture->arena, actions_spell_keys, options_comfort(options), error);
        if (!capture->fittings) {
            return false;
        }
    }
    if (!options->wav) {
        return true;
    }
    capture->sound = sound_new(error);
    if (!capture->sound) {
        return false;
    }
    sound_play_music(capture->sound, "patrol");
    capture->wav = fopen(options->wav, "wb");
    if (!capture->wav) {
        return wav_failed(capture, error);
    }
    put_wav_header(capture->wav, 0);
    return true;
}

static bool take_shots(Capture *capture, const Sortie *sortie, int first_tick, int last_tick,
                       Error *error) {
    for (int i = 0; i < capture->options->shot_count; i++) {
        const Shot *shot = &capture->options->shots[i];
        if (shot->tick < first_tick || shot->tick > last_tick) {
            continue;
        }
        if (shot->tick > sortie->world->tick) {
            fprintf(stderr, "%s: the flight had ended by then, so this is its last moment\n",
                    shot->path);
        }
        view_draw(capture->canvas, &sortie->view, sortie->world, 1, (Posture){0});
        if (!picture_write(capture->canvas, shot->path, error)) {
            return false;
        }
    }
    return true;
}

static bool record_tick(Capture *capture, const World *world, Error *error) {
    if (capture->frames > MOST_FRAMES) {
        return error_set(error, "%s: the flight is too long for a WAV file", capture->options->wav);
    }
    int16_t samples[2 * TICK_FRAMES];
    sound_follow(capture->sound, world);
    sound_render(capture->sound, samples, TICK_FRAMES);
    for (int i = 0; i < COUNT_OF(samples); i++) {
        put_little_endian(capture->wav, (uint16_t)samples[i], 2);
    }
    capture->frames += TICK_FRAMES;
    return !ferror(capture->wav) || wav_failed(capture, error);
}

bool capture_follow(Capture *capture, const Sortie *sortie, Error *error) {
    int tick = sortie->world->tick;
    return take_shots(capture, sortie, tick, tick, error) &&
           (!capture->wav || record_tick(capture, sortie->world, error));
}

bool capture_finish(Capture *capture, const Sortie *sortie, Error *error) {
    return take_shots(capture, sortie, sortie->world->tick + 1, INT32_MAX, error);
}

bool capture_close(Capture *capture, Error *error) {
    bool ok = true;
    if (capture->wav) {
        ok = fseek(capture->wav, 0, SEEK_SET) == 0;
        put_wav_header(capture->wav, capture->frames);
        ok = (fclose(capture->wav) == 0 && ok) || wav_failed(capture, error);
    }
    if (capture->sound) {
        sound_free(capture->sound);
    }
    arena_free(&capture->arena);
    return ok;
}
