// `picket listen`: one tune, effect or patch, to the sound card or to a file.

#include "app/commands.h"
#include "authoring/sound_preview.h"
#include "authoring/wav_writer.h"
#include "platform/platform.h"
#include "synth/sound_player.h"

enum { PIECE_FRAMES = 1024, FADE_FRAMES = SOUND_RATE / 50 };
static const double DRAIN_SECONDS = 0.2; // for the sound card to play what it has been given

typedef struct Hearing {
    SoundPreview preview;
    int64_t frames_left;
} Hearing;

// Fades at the very end, so that stopping in the middle of a note does not click.
static void render(void *context, int16_t *stereo, int frames) {
    Hearing *hearing = context;
    mixer_render(hearing->preview.mixer, stereo, frames);
    for (int16_t *frame = stereo; frame < stereo + 2 * frames; frame += 2) {
        float share = clampf((float)--hearing->frames_left / FADE_FRAMES, 0, 1);
        frame[0] = (int16_t)((float)frame[0] * share);
        frame[1] = (int16_t)((float)frame[1] * share);
    }
}

static bool save(Hearing *hearing, WavWriter *wav, Error *error) {
    bool ok = true;
    while (ok && hearing->frames_left > 0) {
        int16_t samples[2 * PIECE_FRAMES];
        int frames = hearing->frames_left < PIECE_FRAMES ? (int)hearing->frames_left : PIECE_FRAMES;
        render(hearing, samples, frames);
        ok = wav_write(wav, samples, frames, error);
    }
    return ok && wav_save(wav, error);
}

static bool is_over(const Hearing *hearing) {
    platform_lock_audio();
    bool over = hearing->frames_left <= 0;
    platform_unlock_audio();
    return over;
}

static bool play(Hearing *hearing, Error *error) {
    bool ok =
        platform_start_audio(SOUND_RATE, render, hearing, error) ||
        error_set(error, "picket: no sound device (%s).\n--wav FILE saves the sound without one.",
                  error->text);
    bool listening = ok;
    while (listening) {
        bool over = is_over(hearing);
        listening = platform_idle(DRAIN_SECONDS) && !over;
    }
    platform_stop_audio();
    platform_close();
    return ok;
}

static int command_listen(const Options *options) {
    Error error;
    Hearing hearing = {0};
    WavWriter wav = {0};
    bool ok = (!options->wav || wav_open(&wav, options->wav, &error)) &&
              sound_preview_open(&hearing.preview, options->operands[0], &error);
    if (ok) {
        hearing.frames_left = options->given & OPTION_HEAR_SECONDS
                                  ? (int64_t)options->most_ticks * SOUND_RATE / TICKS_PER_SECOND
                                  : (int64_t)((double)hearing.preview.seconds * SOUND_RATE);
        ok = options->wav ? save(&hearing, &wav, &error) : play(&hearing, &error);
    }
    wav_close(&wav);
    sound_preview_close(&hearing.preview);
    return exit_status(ok, &error);
}

const Subcommand SUBCOMMAND_LISTEN = {
    .name = "listen",
    .operands = "NAME",
    .summary = "hear a tune, an effect or a patch",
    .help = "Plays a tune from assets/music, such as title, an effect from assets/sounds/effects,\n"
            "such as own_gun, or a phrase on a patch from assets/sounds/patches, such as horn.\n"
            "NAME can also be the path of a .tune or .json file.\n",
    .page = "docs/modding/sound.md",
    .options = OPTION_MOD | OPTION_HEAR_WAV | OPTION_HEAR_SECONDS,
    .questions =
        {"which tune, effect or patch? Give a name, such as title, own_gun or horn, or a path"},
    .run = command_listen,
};
