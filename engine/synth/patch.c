#include "synth/patch.h"

#include "base/text.h"

enum {
    MAX_MULTIPLE = 15,
    MAX_DEPTH = 25, // the chip's 8 pi
    MAX_FEEDBACK = 7,
    MAX_SECONDS = 30,
    MAX_TREMOLO = 24,
    MAX_VIBRATO = 200,
    MAX_SWEEP = 96,
    MAX_JITTER = 48,
};
#define MIN_MULTIPLE 0.5f
#define MIN_SECONDS 0.001f
#define MIN_RELEASE 0.02f // any faster is a click

static const char *const WAVE_NAMES[] = {"sine", "half", "absolute", "quarter", NULL};
static const EnvelopeShape PLAIN_ENVELOPE = {.attack = 0.002f, .decay = 1, .release = 0.2f};

static float read_multiple(Json json) {
    float multiple = json_number(json, MIN_MULTIPLE, MAX_MULTIPLE, 1);
    if (multiple != MIN_MULTIPLE && multiple != floorf(multiple)) {
        json_fail(json, "expected 0.5 or a whole number");
    }
    return multiple;
}

static EnvelopeShape read_envelope(Json json) {
    Json decay = json_get(json, "decay");
    EnvelopeShape shape = PLAIN_ENVELOPE;
    shape.attack = json_number(json_get(json, "attack"), 0, MAX_SECONDS, shape.attack);
    shape.decay = json_number(decay, MIN_SECONDS, MAX_SECONDS, shape.decay);
    shape.sustain = json_number(json_get(json, "sustain"), 0, 1, decay.node ? 0 : 1);
    shape.release = json_number(json_get(json, "release"), MIN_RELEASE, MAX_SECONDS, shape.release);
    return shape;
}

static OperatorPatch read_operator(Json json) {
    JSON_KEYS(json, "wave", "multiple", "attack", "decay", "sustain", "release", "tremolo",
              "vibrato");
    OperatorPatch settings;
    settings.wave = (Wave)json_choice(json_get(json, "wave"), WAVE_NAMES, WAVE_SINE);
    settings.multiple = read_multiple(json_get(json, "multiple"));
    settings.envelope = read_envelope(json);
    settings.tremolo = json_number(json_get(json, "tremolo"), 0, MAX_TREMOLO, 0);
    settings.vibrato = json_number(json_get(json, "vibrato"), 0, MAX_VIBRATO, 0);
    return settings;
}

// The chip's scale: 1 is a sixteenth of pi, and each step doubles it.
static float read_feedback(Json json) {
    float step = json_number(json, 0, MAX_FEEDBACK, 0);
    return step > 0 ? PI / 16 * exp2f(step - 1) : 0;
}

Patch patch_from_json(Json json) {
    JSON_KEYS(json, "depth", "feedback", "modulator", "carrier", "sweep", "sweep_time", "jitter");
    Patch patch;
    patch.depth = json_number(json_get(json, "depth"), 0, MAX_DEPTH, 0);
    patch.feedback = read_feedback(json_get(json, "feedback"));
    patch.modulator = read_operator(json_get(json, "modulator"));
    patch.carrier = read_operator(json_get(json, "carrier"));
    patch.sweep = json_number(json_get(json, "sweep"), -MAX_SWEEP, MAX_SWEEP, 0);
    patch.sweep_time = json_number(json_get(json, "sweep_time"), MIN_SECONDS, MAX_SECONDS, 1);
    patch.jitter = json_number(json_get(json, "jitter"), 0, MAX_JITTER, 0);
    return patch;
}

bool patch_read(TextFile file, Patch *patch, Error *error) {
    JsonDocument document;
    *patch = patch_from_json(json_open(&document, file, error));
    return json_close(&document);
}

const Patch *patch_find(const PatchSet *set, const char *name, Error *error) {
    int index = text_find(name, set->names);
    if (index < 0) {
        error_unknown(error, "patch", name, set->names);
        return NULL;
    }
    return &set->patches[index];
}
