// `picket listen`: plays a tune, a sound effect or a patch, or saves it as a WAV file.
#include <string.h>

#include "app/commands.h"
#include "base/text.h"
#include "picket/sound/flight_sound.h"
#include "platform/platform.h"
#include "synth/audio_block.h"
#include "synth/mixer.h"

enum {
    CHUNK_FRAMES = 1024,
    FADE_FRAMES = SOUND_RATE / 50,
    DRAIN_FRAMES = SOUND_RATE / 5, // of silence, while the sound card plays what it has buffered
};
static const double POLL_SECONDS = 0.05;
static const float LOOP_SECONDS = 4;

// A patch plays an arpeggio over four octaves, and then a chord to show its sustain and release.
static const float ARPEGGIO[] = {-24, -17, -8, 0, 7, 16, 24}; // semitones from middle C
static const float CHORD[] = {0, 4, 7};
static const float ARPEGGIO_DECIBELS = -12;
static const float CHORD_DECIBELS = -17;
static const float NOTE_SECONDS = 0.3f; // after the attack
static const float GAP_SECONDS = 0.1f;
static const float CHORD_SECONDS = 1.5f;
static const float MAX_ARPEGGIO_ATTACK = 1; // only the chord waits out a longer attack
_Static_assert(COUNT_OF(ARPEGGIO) + COUNT_OF(CHORD) <= EFFECT_MAX_NOTES, "the phrase is an effect");

typedef struct SoundPreview {
    SoundBank *bank; // its arena holds the mixer too
    Mixer *mixer;
    float seconds;       // the time to play the sound once
    int64_t frames_left; // negative after the end
} SoundPreview;

static void play_tune(SoundPreview *playback, const Tune *tune) {
    mixer_set_tune(playback->mixer, tune, 0);
    playback->seconds = tune_seconds(tune);
}

static bool is_looping(const char *name) {
    static const char *const CAUSEWAY_LOOPS[] = {"road_engine", "road_slide", "road_grind", NULL};
    return text_find(name, LOOP_EFFECTS) >= 0 || text_find(name, CAUSEWAY_LOOPS) >= 0;
}

static void play_effect(SoundPreview *playback, const char *name, const SoundEffect *effect) {
    if (is_looping(name)) {
        mixer_hold(playback->mixer, 0, effect, DEFAULT_PLAY_PARAMS);
        playback->seconds = LOOP_SECONDS;
    } else {
        mixer_play(playback->mixer, effect, DEFAULT_PLAY_PARAMS);
        playback->seconds = effect_seconds(effect);
    }
}

static void play_patch(SoundPreview *playback, const Patch *patch) {
    float attack = patch->carrier.envelope.attack;
    SoundEffect phrase = {0};
    Note note = {.patch = patch,
                 .gain = decibels_to_gain(ARPEGGIO_DECIBELS),
                 .hold = minf(attack, MAX_ARPEGGIO_ATTACK) + NOTE_SECONDS};
    for (int i = 0; i < COUNT_OF(ARPEGGIO); i++) {
        note.pitch = PITCH_MIDDLE_C + ARPEGGIO[i];
        phrase.notes[phrase.note_count++] = note;
        note.delay += note.hold + GAP_SECONDS;
    }
    note.gain = decibels_to_gain(CHORD_DECIBELS);
    note.hold = attack + CHORD_SECONDS;
    for (int i = 0; i < COUNT_OF(CHORD); i++) {
        note.pitch = PITCH_MIDDLE_C + CHORD[i];
        phrase.notes[phrase.note_count++] = note;
    }
    mixer_play(playback->mixer, &phrase, DEFAULT_PLAY_PARAMS);
    playback->seconds = effect_seconds(&phrase);
}

// There are too many names to list, so if none is close the error says where to find them.
static bool fail_unknown(SoundBank *bank, const char *name, Error *error) {
    const char **lists[] = {bank->tune_names, bank->effect_names, bank->patches.names};
    const char **known = NULL;
    int count = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const char **each = lists[i]; *each; each++) {
            ARENA_PUSH(&bank->arena, known, count, *each);
        }
    }
    ARENA_PUSH(&bank->arena, known, count, NULL);
    if (text_closest_match(name, known)) {
        return error_unknown(error, "tune, effect or patch", name, known);
    }
    return error_set(error,
                     "unknown tune, effect or patch '%s'\nGive a name from assets/music or "
                     "assets/sounds, such as title, own_gun or horn, or a path.",
                     name);
}

static bool play_name(SoundPreview *playback, const char *name, Error *error) {
    const SoundBank *bank = playback->bank;
    const Tune *tune = sound_bank_tune(bank, name);
    const SoundEffect *effect = sound_bank_effect(bank, name);
    int patch = text_find(name, bank->patches.names);
    if (tune) {
        play_tune(playback, tune);
    } else if (effect) {
        play_effect(playback, name, effect);
    } else if (patch >= 0) {
        play_patch(playback, &bank->patches.patches[patch]);
    } else {
        return fail_unknown(playback->bank, name, error);
    }
    return true;
}

// Outside effects/ and patches/, only a file's content tells an effect from a patch.
static bool is_effect(FolderAndFileStem parts, TextFile file) {
    if (text_equal(parts.folder, "effects") || text_equal(parts.folder, "patches")) {
        return text_equal(parts.folder, "effects");
    }
    Error ignored; // the real read reports the same error
    JsonDocument document;
    Json root = json_open(&document, file, &ignored);
    bool found = json_get(root, "notes").node || json_get(root, "vary").node;
    json_close(&document);
    return found;
}

static bool play_file(SoundPreview *playback, const char *path, TextFile file, Error *error) {
    Arena *arena = &playback->bank->arena;
    const PatchSet *patches = &playback->bank->patches;
    FolderAndFileStem parts = files_split_path(arena, path);
    bool is_json = text_ends_with(path, ".json") || file.text[strspn(file.text, " \t\r\n")] == '{';
    if (text_ends_with(path, ".tune") || !is_json) {
        Tune *tune = ARENA_NEW(arena, Tune, 1);
        if (!tune_read(arena, file, patches, tune, error)) {
            return false;
        }
        play_tune(playback, tune);
    } else if (is_effect(parts, file)) {
        SoundEffect *effect = ARENA_NEW(arena, SoundEffect, 1);
        if (!effect_read(arena, file, patches, effect, error)) {
            return false;
        }
        play_effect(playback, parts.id, effect);
    } else {
        Patch patch;
        if (!patch_read(file, &patch, error)) {
            return false;
        }
        play_patch(playback, &patch);
    }
    return true;
}

// Starts the mixer playing. A path also adds the mod that contains the file.
static bool start_sound(SoundPreview *playback, App *app, Error *error) {
    const char *name = app->options.operands[0];
    bool is_path =
        strchr(name, '/') || text_ends_with(name, ".tune") || text_ends_with(name, ".json");
    TextFile file = {0};
    if (is_path && !(files_read_system(&app->arena, name, &file, error) &&
                     mod_stack_add_containing(name, error))) {
        return false;
    }
    playback->bank = sound_bank_read(error);
    if (!playback->bank) {
        return false;
    }
    playback->mixer = mixer_new(&playback->bank->arena);
    bool ok = is_path ? play_file(playback, name, file, error) : play_name(playback, name, error);
    TimeLimit duration = app->options.duration;
    playback->frames_left = duration.is_set
                                ? (int64_t)duration.ticks * SOUND_RATE / TICKS_PER_SECOND
                                : (int64_t)((double)playback->seconds * SOUND_RATE);
    return ok;
}

// Fades out at the very end, so that stopping in the middle of a note does not click.
static void render(void *context, int16_t *stereo, int frames) {
    SoundPreview *playback = context;
    mixer_render(playback->mixer, stereo, frames);
    for (int16_t *frame = stereo; frame < stereo + 2 * frames; frame += 2) {
        float gain = clampf((float)--playback->frames_left / FADE_FRAMES, 0, 1);
        frame[0] = (int16_t)((float)frame[0] * gain);
        frame[1] = (int16_t)((float)frame[1] * gain);
    }
}

static bool save_wav(App *app, Error *error) {
    SoundPreview playback = {0};
    WavWriter wav;
    bool ok = wav_open(&wav, app->options.wav, error) && start_sound(&playback, app, error);
    while (ok && playback.frames_left > 0) {
        int16_t samples[2 * CHUNK_FRAMES];
        int frames = playback.frames_left < CHUNK_FRAMES ? (int)playback.frames_left : CHUNK_FRAMES;
        render(&playback, samples, frames);
        ok = wav_write(&wav, samples, frames, error);
    }
    ok = ok && wav_save(&wav, error);
    wav_close(&wav);
    sound_bank_free(playback.bank);
    return ok;
}

static bool frame(void *state) {
    const SoundPreview *playback = state;
    platform_lock_audio();
    bool finished = playback->frames_left <= -DRAIN_FRAMES;
    platform_unlock_audio();
    return !finished && platform_idle(POLL_SECONDS);
}

static bool quit(void *state) {
    SoundPreview *playback = state;
    platform_stop_audio();
    platform_close();
    sound_bank_free(playback->bank);
    return true;
}

static bool run(App *app, Error *error) {
    if (app->options.wav) {
        return save_wav(app, error);
    }
    SoundPreview *playback = ARENA_NEW(&app->arena, SoundPreview, 1);
    app->loop = (FrameCallbacks){playback, frame, quit};
    if (!start_sound(playback, app, error)) {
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
