#include "synth/sound_effect.h"

#include "base/text.h"
#include "synth/audio_block.h"

enum { MAX_SECONDS = 30 };
#define ENVELOPE_WHOLE_FALL 1.1f // a fall ends at -66 dB, so it takes this many times its seconds

static void read_patch_name(Json json, void *member, JsonFieldReadContext context) {
    const PatchSet *set = context.user;
    const char *name = json_text(json, "");
    int index = text_find(name, set->names);
    if (index < 0) {
        json_fail_unknown(json, "patch", name, set->names);
    }
    *(const Patch **)member = index < 0 ? NULL : &set->patches[index];
}

static void read_inline_patch(Json json, void *member, JsonFieldReadContext context) {
    Patch patch = patch_from_json(json);
    *(const Patch **)member = ARENA_COPY(context.arena, &patch, 1);
}

static void read_pitch(Json json, void *member, JsonFieldReadContext context) {
    (void)context;
    const char *name = json_text(json, "");
    if (!pitch_read(&name, member) || *name) {
        json_fail(json, "expected a pitch such as \"C4\", \"F#2\" or \"Bb5\"");
    }
}

// clang-format off
static const JsonField NOTE_FIELDS[] = {
    {"patch", FIELD_TEXT, offsetof(Note, patch), .required = true, .read = read_patch_name,
     .alternative = &(const JsonField){"patch", FIELD_OBJECT, offsetof(Note, patch),
                                       .fields = PATCH_FIELDS, .read = read_inline_patch},
     .doc = "A file in `assets/sounds/patches/`, or a patch written in place."},
    {"pitch", FIELD_TEXT, offsetof(Note, pitch), .required = true, .read = read_pitch,
     .schema = "{\"pattern\": \"^[A-G][#b]?[0-9]$\"}",
     .doc = "A note name, such as `C4` (middle C), `F#2` or `Bb5`."},
    {"gain", FIELD_NUMBER, offsetof(Note, gain), NOTE_MIN_DECIBELS, NOTE_MAX_DECIBELS, "0",
     .doc = "Gain in decibels."},
    {"pan", FIELD_NUMBER, offsetof(Note, pan), -1, 1, "0", .doc = "-1 is left, and 1 is right."},
    {"at", FIELD_NUMBER, offsetof(Note, delay), 0, MAX_SECONDS, "0",
     .doc = "Seconds until the key goes down."},
    {"hold", FIELD_NUMBER, offsetof(Note, hold), 0.001, MAX_SECONDS, "30",
     .doc = "Seconds for which the key stays down."},
    {0},
};

static const JsonField EFFECT_FIELDS[] = {
    {"vary", FIELD_NUMBER, offsetof(SoundEffect, vary), 0, 12, "0",
     .doc = "Each playback is bent at random by up to this many semitones."},
    {"notes", FIELD_OBJECT, offsetof(SoundEffect, notes), .fields = NOTE_FIELDS, .required = true,
     .list = {1, EFFECT_MAX_NOTES, sizeof(Note), offsetof(SoundEffect, note_count)},
     .doc = "The notes to play."},
    {0},
};

const JsonField EFFECT_FILE = {"effect", FIELD_OBJECT, .fields = EFFECT_FIELDS,
    .doc = "A sound effect."};
// clang-format on

bool effect_read(Arena *arena, TextFile file, const PatchSet *patches, SoundEffect *effect,
                 Error *error) {
    *effect = (SoundEffect){0};
    JsonDocument document;
    json_fields_read(EFFECT_FIELDS, json_open(&document, file, error), effect,
                     (JsonFieldReadContext){arena, (void *)patches});
    for (int i = 0; i < effect->note_count; i++) {
        effect->notes[i].gain = decibels_to_gain(effect->notes[i].gain);
    }
    return json_close(&document);
}

static float note_seconds(const Note *note) {
    EnvelopeShape shape = note->patch->carrier.envelope;
    float released = note->hold + shape.release * ENVELOPE_WHOLE_FALL;
    float decayed = shape.attack + shape.decay * ENVELOPE_WHOLE_FALL;
    return note->delay + (shape.sustain == 0 && decayed < note->hold ? decayed : released);
}

float effect_seconds(const SoundEffect *effect) {
    float seconds = 0;
    for (int i = 0; i < effect->note_count; i++) {
        seconds = maxf(seconds, note_seconds(&effect->notes[i]));
    }
    return seconds;
}
