// `picket listen`: plays a tune, a sound effect or a patch, or saves it as a WAV file.
#include "app/commands.h"
#include "authoring/sound_preview.h"
#include "platform/platform.h"
#include "synth/sound_player.h"

enum {
    CHUNK_FRAMES = 1024,
    FADE_FRAMES = SOUND_RATE / 50,
    DRAIN_FRAMES = SOUND_RATE / 5, // of silence, while the sound card plays what it has buffered
};
static const double POLL_SECONDS = 0.05;

typedef struct Playback {
    SoundPreview preview;
    int64_t frames_left; // negative after the end
} Playback;

// Fades out at the very end, so that stopping in the middle of a note does not click.
static void render(void *context, int16_t *stereo, int frames) {
    Playback *playback = context;
    mixer_render(playback->preview.mixer, stereo, frames);
    for (int16_t *frame = stereo; frame < stereo + 2 * frames; frame += 2) {
        float gain = clampf((float)--playback->frames_left / FADE_FRAMES, 0, 1);
        frame[0] = (int16_t)((float)frame[0] * gain);
        frame[1] = (int16_t)((float)frame[1] * gain);
    }
}

// Close the preview even if this fails.
static bool playback_open(Playback *playback, const Options *options, Error *error) {
    bool ok = sound_preview_open(&playback->preview, options->operands[0], error);
    playback->frames_left = options->duration.is_set
                                ? (int64_t)options->duration.ticks * SOUND_RATE / TICKS_PER_SECOND
                                : (int64_t)((double)playback->preview.seconds * SOUND_RATE);
    return ok;
}

static bool save_wav(const Options *options, Error *error) {
    Playback playback = {0};
    WavWriter wav;
    bool ok = wav_open(&wav, options->wav, error) && playback_open(&playback, options, error);
    while (ok && playback.frames_left > 0) {
        int16_t samples[2 * CHUNK_FRAMES];
        int frames = playback.frames_left < CHUNK_FRAMES ? (int)playback.frames_left : CHUNK_FRAMES;
        render(&playback, samples, frames);
        ok = wav_write(&wav, samples, frames, error);
    }
    ok = ok && wav_save(&wav, error);
    wav_close(&wav);
    sound_preview_close(&playback.preview);
    return ok;
}

static bool frame(void *state) {
    const Playback *playback = state;
    platform_lock_audio();
    bool finished = playback->frames_left <= -DRAIN_FRAMES;
    platform_unlock_audio();
    return !finished && platform_idle(POLL_SECONDS);
}

static bool quit(void *state) {
    Playback *playback = state;
    platform_stop_audio();
    platform_close();
    sound_preview_close(&playback->preview);
    return true;
}

static bool run(App *app, Error *error) {
    if (app->options.wav) {
        return save_wav(&app->options, error);
    }
    Playback *playback = ARENA_NEW(&app->arena, Playback, 1);
    app->loop = (FrameLoop){playback, frame, quit};
    if (!playback_open(playback, &app->options, error)) {
        return false;
    }
    return platform_start_audio(SOUND_RATE, render, playback, error) ||
           error_set(error,
                     "picket: no sound device (%s).\n--wav FILE saves the sound without one.",
                     error->text);
}

static const Option OPTIONS[] = {
    {"--wav", "FILE", "save the sound instead of playing it; needs no sound card",
     parse_output_path, STORE_IN(wav)},
    {"--seconds", "S", "play for this long (default: once through)", parse_seconds,
     STORE_IN(duration)},
    {0},
};

const Subcommand LISTEN_COMMAND = {
    .name = "picket listen",
    .operands = "NAME",
    .summary = "play a tune, an effect or a patch",
    .description =
        "Plays a tune from assets/music (such as title), an effect from assets/sounds/effects\n"
        "(such as own_gun), or a test phrase on a patch from assets/sounds/patches (such as "
        "horn).\n"
        "NAME can also be the path of a .tune or .json file.\n",
    .manual_page = "docs/modding/sound.md",
    .options = OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_MOD, NULL},
    .run = run,
};
