#include "authoring/sound_preview.h"

#include <string.h>

#include "base/text.h"
#include "picket/sound/flight_sound.h"
#include "synth/audio_block.h"

static const float HELD_SECONDS = 4;

// A patch climbs four octaves, and then holds a chord to show its sustain and release.
static const float CLIMB[] = {-24, -17, -8, 0, 7, 16, 24}; // semitones from middle C
static const float CHORD[] = {0, 4, 7};
static const float CLIMB_DECIBELS = -12;
static const float CHORD_DECIBELS = -17;
static const float NOTE_SECONDS = 0.3f; // after the attack
static const float GAP_SECONDS = 0.1f;
static const float CHORD_SECONDS = 1.5f;
static const float LONGEST_CLIMB_ATTACK = 1; // only the chord waits for a slower one
_Static_assert(COUNT_OF(CLIMB) + COUNT_OF(CHORD) <= EFFECT_MAX_NOTES, "the phrase is an effect");

static void play_tune(SoundPreview *preview, const Tune *tune) {
    mixer_set_tune(preview->mixer, tune, 0);
    preview->seconds = tune_seconds(tune);
}

static bool is_held(const char *name) {
    static const char *const CAUSEWAYS[] = {"road_engine", "road_slide", "road_grind", NULL};
    return text_find(name, LOOP_EFFECTS) >= 0 || text_find(name, CAUSEWAYS) >= 0;
}

static void play_effect(SoundPreview *preview, const char *name, const SoundEffect *effect) {
    if (is_held(name)) {
        mixer_hold(preview->mixer, 0, effect, DEFAULT_PLAY_PARAMS);
        preview->seconds = HELD_SECONDS;
    } else {
        mixer_play(preview->mixer, effect, DEFAULT_PLAY_PARAMS);
        preview->seconds = effect_seconds(effect);
    }
}

static void play_patch(SoundPreview *preview, const Patch *patch) {
    float attack = patch->carrier.envelope.attack;
    SoundEffect phrase = {0};
    Note note = {.patch = patch,
                 .gain = decibels_to_gain(CLIMB_DECIBELS),
                 .hold = minf(attack, LONGEST_CLIMB_ATTACK) + NOTE_SECONDS};
    for (int i = 0; i < COUNT_OF(CLIMB); i++) {
        note.pitch = PITCH_MIDDLE_C + CLIMB[i];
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

// There are too many names to list, so with none close it says where they are.
static bool fail_unknown(SoundAssets *kit, const char *name, Error *error) {
    const char **lists[] = {kit->bank.tune_names, kit->bank.effect_names, kit->bank.patches.names};
    const char **known = NULL;
    int count = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const char **each = lists[i]; *each; each++) {
            ARENA_PUSH(&kit->arena, known, count, *each);
        }
    }
    ARENA_PUSH(&kit->arena, known, count, NULL);
    if (text_closest_match(name, known)) {
        return error_unknown(error, "tune, effect or patch", name, known);
    }
    return error_set(error,
                     "unknown tune, effect or patch '%s'\nGive a name from assets/music or "
                     "assets/sounds, such as title, own_gun or horn, or a path.",
                     name);
}

static bool play_name(SoundPreview *preview, const char *name, Error *error) {
    const SoundBank *bank = &preview->kit->bank;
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
        return fail_unknown(preview->kit, name, error);
    }
    return true;
}

// Outside the two folders, only what is in a file can tell an effect from a patch.
static bool is_effect(PathParts place, TextFile file) {
    if (text_equal(place.folder, "effects") || text_equal(place.folder, "patches")) {
        return text_equal(place.folder, "effects");
    }
    Error ignored; // reading it in earnest reports the same
    JsonDocument document;
    Json root = json_open(&document, file, &ignored);
    bool found = json_get(root, "notes").node || json_get(root, "vary").node;
    json_close(&document);
    return found;
}

static bool play_file(SoundPreview *preview, const char *path, TextFile file, Error *error) {
    Arena *arena = &preview->kit->arena;
    const PatchSet *patches = &preview->kit->bank.patches;
    PathParts place = files_split_path(arena, path);
    bool is_json = text_ends_with(path, ".json") || file.text[strspn(file.text, " \t\r\n")] == '{';
    if (text_ends_with(path, ".tune") || !is_json) {
        Tune *tune = ARENA_NEW(arena, Tune, 1);
        if (!tune_read(arena, file, patches, tune, error)) {
            return false;
        }
        play_tune(preview, tune);
    } else if (is_effect(place, file)) {
        SoundEffect *effect = ARENA_NEW(arena, SoundEffect, 1);
        if (!effect_read(arena, file, patches, effect, error)) {
            return false;
        }
        play_effect(preview, place.id, effect);
    } else {
        Patch patch;
        if (!patch_read(file, &patch, error)) {
            return false;
        }
        play_patch(preview, &patch);
    }
    return true;
}

static bool read_kit(SoundPreview *preview, Error *error) {
    preview->kit = sound_assets_read(error);
    if (preview->kit) {
        preview->mixer = mixer_new(&preview->kit->arena);
    }
    return preview->kit != NULL;
}

bool sound_preview_open(SoundPreview *preview, const char *wanted, Error *error) {
    *preview = (SoundPreview){0};
    if (!strchr(wanted, '/') && !text_ends_with(wanted, ".tune") &&
        !text_ends_with(wanted, ".json")) {
        return read_kit(preview, error) && play_name(preview, wanted, error);
    }
    Arena scratch = {0};
    TextFile file;
    bool ok = files_read_system(&scratch, wanted, &file, error) &&
              mod_stack_add_containing(wanted, error) && read_kit(preview, error) &&
              play_file(preview, wanted, file, error);
    arena_free(&scratch);
    return ok;
}

void sound_preview_close(SoundPreview *preview) {
    if (preview->kit) {
        sound_assets_free(preview->kit);
    }
}
