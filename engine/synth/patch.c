#include "synth/patch.h"

enum { MAX_SECONDS = 30 };

static const char *const WAVE_NAMES[] = {"sine", "half", "absolute", "quarter", NULL};

// clang-format off
static const JsonField OPERATOR_FIELDS[] = {
    {"wave", FIELD_CHOICE, offsetof(OperatorPatch, wave), .choices = WAVE_NAMES,
     .fallback = "\"sine\"", .doc = "The waveform. The last two sound an octave higher."},
    {"multiple", FIELD_NUMBER, offsetof(OperatorPatch, multiple), 0.5, 15, "1",
     .schema = "{\"anyOf\": [{\"const\": 0.5}, {\"type\": \"integer\"}]}",
     .doc = "Multiplies the note's frequency. It must be 0.5 or a whole number."},
    {"attack", FIELD_NUMBER, offsetof(OperatorPatch, envelope.attack), 0, MAX_SECONDS, "0.002",
     .doc = "Seconds to reach full level."},
    {"decay", FIELD_NUMBER, offsetof(OperatorPatch, envelope.decay), 0.001, MAX_SECONDS, "1",
     .doc = "Seconds to fall 60 dB toward `sustain`."},
    {"sustain", FIELD_NUMBER, offsetof(OperatorPatch, envelope.sustain), 0, 1,
     .doc = "The level while the key is held. Defaults to 0 with a `decay`, and to 1 without."},
    // A faster release would click.
    {"release", FIELD_NUMBER, offsetof(OperatorPatch, envelope.release), 0.02, MAX_SECONDS, "0.2",
     .doc = "Seconds to fall 60 dB once the key is released."},
    {"tremolo", FIELD_NUMBER, offsetof(OperatorPatch, tremolo), 0, 24, "0",
     .doc = "Tremolo depth in decibels, at 3.7 Hz."},
    {"vibrato", FIELD_NUMBER, offsetof(OperatorPatch, vibrato), 0, 200, "0",
     .doc = "Vibrato depth in cents, at 6.1 Hz."},
    {0},
};
// clang-format on

static void read_operator(Json json, void *member, JsonFieldReadContext context) {
    OperatorPatch *settings = member;
    settings->envelope.sustain = json_has(json, "decay") ? 0 : 1;
    json_fields_read(OPERATOR_FIELDS, json, settings, context);
    if (settings->multiple != 0.5f && settings->multiple != floorf(settings->multiple)) {
        json_fail(json_get(json, "multiple"), "expected 0.5 or a whole number");
    }
}

// clang-format off
const JsonField PATCH_FIELDS[] = {
    {"depth", FIELD_NUMBER, offsetof(Patch, depth), 0, 25, "0", // the OPL chip's limit is 8 pi
     .doc = "How far the modulator shifts the carrier's phase, in radians. More is brighter."},
    {"feedback", FIELD_NUMBER, offsetof(Patch, feedback), 0, 7, "0",
     .doc = "How much the modulator modulates itself. Near 4 it gives a sawtooth, above 4.35 it "
            "adds noise, and from 6.2 it is all noise."},
    {"modulator", FIELD_OBJECT, offsetof(Patch, modulator), .fields = OPERATOR_FIELDS,
     .fallback = "{}", .read = read_operator, .doc = "The operator that modulates the carrier."},
    {"carrier", FIELD_OBJECT, offsetof(Patch, carrier), .fields = OPERATOR_FIELDS,
     .fallback = "{}", .read = read_operator, .doc = "The operator that you hear."},
    {"sweep", FIELD_NUMBER, offsetof(Patch, sweep), -96, 96, "0",
     .doc = "The note starts this many semitones from its pitch, and slides to it."},
    {"sweep_time", FIELD_NUMBER, offsetof(Patch, sweep_time), 0.001, MAX_SECONDS, "1",
     .doc = "Seconds until a thousandth of the sweep is left."},
    {"jitter", FIELD_NUMBER, offsetof(Patch, jitter), 0, 48, "0",
     .doc = "Semitones of random pitch, changed 689 times a second. On a low note it rumbles."},
    {0},
};

const JsonField PATCH_FILE = {"patch", FIELD_OBJECT, .fields = PATCH_FIELDS,
    .doc = "An instrument for the two-operator FM synthesizer."};
// clang-format on

Patch patch_from_json(Json json) {
    Patch patch = {0};
    json_fields_read(PATCH_FIELDS, json, &patch, (JsonFieldReadContext){0});
    // Files use the chip's scale: 1 is a sixteenth of pi, and each step doubles it.
    patch.feedback = patch.feedback > 0 ? PI / 16 * exp2f(patch.feedback - 1) : 0;
    return patch;
}

bool patch_read(TextFile file, Patch *patch, Error *error) {
    JsonDocument document;
    *patch = patch_from_json(json_open(&document, file, error));
    return json_close(&document);
}
