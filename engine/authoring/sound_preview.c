#include "authoring/sound_preview.h"

#include <string.h>

#include "base/text.h"
#include "picket/sound/flight_sound.h"
#include "synth/audio_block.h"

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

static void play_tune(SoundPreview *preview, const Tune *tune) {
    mixer_set_tune(preview->mixer, tune, 0);
    preview->seconds = tune_seconds(tune);
}

static bool is_looping(const char *name) {
    static const char *const CAUSEWAY_LOOPS[] = {"road_engine", "road_slide", "road_grind", NULL};
    return text_find(name, LOOP_EFFECTS) >= 0 || text_find(name, CAUSEWAY_LOOPS) >= 0;
}

static void play_effect(SoundPreview *preview, const char *name, const SoundEffect *effect) {
    if (is_looping(name)) {
        mixer_hold(preview->mixer, 0, effect, DEFAULT_PLAY_PARAMS);
        preview->seconds = LOOP_SECONDS;
    } else {
        mixer_play(preview->mixer, effect, DEFAULT_PLAY_PARAMS);
        preview->seconds = effect_seconds(effect);
    }
}

static void play_patch(SoundPreview *preview, const Patch *patch) {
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
    mixer_play(preview->mixer, &phrase, DEFAULT_PLAY_PARAMS);
    preview->seconds = effect_seconds(&phrase);
}

// There are too many names to list, so if none is close the error says where to find them.
static bool fail_unknown(SoundAssets *assets, const char *name, Error *error) {
    const char **lists[] = {assets->bank.tune_names, assets->bank.effect_names,
                            assets->bank.patches.names};
    const char **known = NULL;
    int count = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const char **each = lists[i]; *each; each++) {
            ARENA_PUSH(&assets->arena, known, count, *each);
        }
    }
    ARENA_PUSH(&assets->arena, known, count, NULL);
    if (text_closest_match(name, known)) {
        return error_unknown(error, "tune, effect or patch", name, known);
    }
    return error_set(error,
                     "unknown tune, effect or patch '%s'\nGive a name from assets/music or "
                     "assets/sounds, such as title, own_gun or horn, or a path.",
                     name);
}

static bool play_name(SoundPreview *preview, const char *name, Error *error) {
    const SoundBank *bank = &preview->assets->bank;
    const Tune *tune = sound_bank_tune(bank, name);
    const SoundEffect *effect = sound_bank_effect(bank, name);
    int patch = text_find(name, bank->patches.names);
    if (tune) {
        play_tune(preview, tune);
    } else if (effect) {
        play_effect(preview, name, effect);
    } else if (patch >= 0) {
        play_patch(preview, &bank->patches.patches[patch]);
    } else {
        return fail_unknown(preview->assets, name, error);
    }
    return true;
}

// Outside effects/ and patches/, only a file's content tells an effect from a patch.
static bool is_effect(PathParts parts, TextFile file) {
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

static bool play_file(SoundPreview *preview, const char *path, TextFile file, Error *error) {
    Arena *arena = &preview->assets->arena;
    const PatchSet *patches = &preview->assets->bank.patches;
    PathParts parts = files_split_path(arena, path);
    bool is_json = text_ends_with(path, ".json") || file.text[strspn(file.text, " \t\r\n")] == '{';
    if (text_ends_with(path, ".tune") || !is_json) {
        Tune *tune = ARENA_NEW(arena, Tune, 1);
        if (!tune_read(arena, file, patches, tune, error)) {
            return false;
        }
        play_tune(preview, tune);
    } else if (is_effect(parts, file)) {
        SoundEffect *effect = ARENA_NEW(arena, SoundEffect, 1);
        if (!effect_read(arena, file, patches, effect, error)) {
            return false;
        }
        play_effect(preview, parts.id, effect);
    } else {
        Patch patch;
        if (!patch_read(file, &patch, error)) {
            return false;
        }
        play_patch(preview, &patch);
    }
    return true;
}

static bool read_assets(SoundPreview *preview, Error *error) {
    preview->assets = sound_assets_read(error);
    if (preview->assets) {
        preview->mixer = mixer_new(&preview->assets->arena);
    }
    return preview->assets != NULL;
}

bool sound_preview_open(SoundPreview *preview, const char *name_or_path, Error *error) {
    *preview = (SoundPreview){0};
    if (!strchr(name_or_path, '/') && !text_ends_with(name_or_path, ".tune") &&
        !text_ends_with(name_or_path, ".json")) {
        return read_assets(preview, error) && play_name(preview, name_or_path, error);
    }
    Arena scratch = {0};
    TextFile file;
    bool ok = files_read_system(&scratch, name_or_path, &file, error) &&
              mod_stack_add_containing(name_or_path, error) && read_assets(preview, error) &&
              play_file(preview, name_or_path, file, error);
    arena_free(&scratch);
    return ok;
}

void sound_preview_close(SoundPreview *preview) {
    sound_assets_free(preview->assets);
}
