// A note, which is the unit of both tunes and effects.
#pragma once

#include "synth/patch.h"

enum { SEMITONES_PER_OCTAVE = 12, CENTS_PER_SEMITONE = 100, PITCH_MIDDLE_C = 60 };

// The range of a gain that is written in a file.
enum { NOTE_MIN_DECIBELS = -60, NOTE_MAX_DECIBELS = 12 };

typedef struct Note {
    const Patch *patch;
    float pitch;       // a MIDI note number: C4 is 60, and A4 (440 Hz) is 69
    float gain;        // 1 is full scale
    float pan;         // -1 is left, 1 is right
    float delay, hold; // seconds until the key goes down, and then until it comes up
} Note;

// Adjustments for one playing of a note. They can change while the note sounds.
typedef struct PlayParams {
    float gain;       // multiplies the note's
    float pan;        // added to the note's
    float bend;       // semitones
    float brightness; // multiplies the patch's depth and feedback
} PlayParams;

#define DEFAULT_PLAY_PARAMS ((PlayParams){.gain = 1, .brightness = 1})

// Reads a name such as "C4", "F#2" or "Bb5" and steps past it. False if none is there.
bool pitch_read(const char **cursor, float *pitch);
