// An instrument: the settings of one voice. docs/modding/sound.md describes the file.
#pragma once

#include "base/json_fields.h"
#include "synth/waveform.h"

// An ADSR envelope, with a linear attack and an exponential decay and release.
typedef struct EnvelopeShape {
    float attack;         // seconds to reach full level
    float decay, release; // seconds to fall by 60 dB
    float sustain;        // where the decay ends, 0 to 1
} EnvelopeShape;

typedef struct OperatorPatch {
    Waveform wave;
    float multiple; // of the note's frequency
    EnvelopeShape envelope;
    float tremolo; // decibels
    float vibrato; // cents
} OperatorPatch;

typedef struct Patch {
    OperatorPatch modulator, carrier;
    float depth;    // how far the modulator shifts the carrier's phase, in radians
    float feedback; // how far it shifts its own phase, in radians

    // Pitch effects. OPL2 drivers made these by rewriting the frequency register.
    float sweep;      // semitones away from the note at which it starts
    float sweep_time; // seconds until a thousandth of that is left
    float jitter;     // semitones of random pitch, new every block
} Patch;

typedef struct PatchSet {
    const char **names; // ends with NULL
    Patch *patches;
} PatchSet;

extern const JsonField PATCH_FIELDS[], PATCH_FILE;

Patch patch_from_json(Json json);
bool patch_read(TextFile file, Patch *patch, Error *error);
