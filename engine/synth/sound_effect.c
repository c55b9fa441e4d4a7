#include "synth/sound_effect.h"

#include "synth/audio_block.h"

enum { MAX_SECONDS = 30, MAX_VARY = 12 };
#define MIN_HOLD 0.001f

static const Patch *read_patch(Arena *arena, Json json, const PatchSet *patches) {
    if (cJSON_IsString(json.node)) {
        Error unknown;
        const Patch *named = patch_find(patches, json_text(json, ""), &unknown);
        if (!named) {
            json_fail(json, "%s", unknown.text);
        }
        return named;
    }
    Patch *patch = ARENA_NEW(arena, Patch, 1);
    *patch = patch_from_json(json);
    return patch;
}

static float read_pitch(Json json) {
    const char *name = json_text(json, "");
    float pitch = PITCH_MIDDLE_C;
    if (!pitch_read(&name, &pitch) || *name) {
        json_fail(json, "expected a pitch such as \"C4\", \"F#2\" or \"Bb5\"");
    }
    return pitch;
}

static Note read_note(Arena *arena, Json json, const PatchSet *patches) {
    JSON_KEYS(json, "patch", "pitch", "gain", "pan", "at", "hold");
    Note note;
    note.patch = read_patch(arena, json_require(json, "patch"), patches);
    note.pitch = read_pitch(json_require(json, "pitch"));
    note.gain = decibels_to_gain(
        json_number(json_get(json, "gain"), NOTE_MIN_DECIBELS, NOTE_MAX_DECIBELS, 0));
    note.pan = json_number(json_get(json, "pan"), -1, 1, 0);
    note.delay = json_number(json_get(json, "at"), 0, MAX_SECONDS, 0);
    note.hold = json_number(json_get(json, "hold"), MIN_HOLD, MAX_SECONDS, MAX_SECONDS);
    return note;
}

bool effect_read(Arena *arena, TextFile file, const PatchSet *patches, SoundEffect *effect,
                 Error *error) {
    JsonDocument document;
    Json root = json_open(&document, file, error);
    JSON_KEYS(root, "vary", "notes");
    effect->vary = json_number(json_get(root, "vary"), 0, MAX_VARY, 0);
    Json notes = json_require(root, "notes");
    effect->note_count = json_length(notes, 1, EFFECT_MAX_NOTES);
    for (int i = 0; i < effect->note_count; i++) {
        effect->notes[i] = read_note(arena, json_at(notes, i), patches);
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
