// A pitch is a MIDI note number: C4 is 60, and A4, at 440 Hz, is 69.
#pragma once

#include <stdbool.h>

enum { SEMITONES_PER_OCTAVE = 12, CENTS_PER_SEMITONE = 100, PITCH_MIDDLE_C = 60 };

float pitch_hertz(float pitch);

// Reads a name such as "C4", "F#2" or "Bb5" and steps past it. False if none is there.
bool pitch_read(const char **cursor, float *pitch);
