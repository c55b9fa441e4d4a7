// A tune as it is written, before repeats are expanded: tracks, and sections of one part per track.
#pragma once

#include "synth/tune_part.h"
#include "synth/tune.h"

enum { SCORE_MAX_TRACKS = 24, SCORE_MAX_SECTIONS = 64, SCORE_MAX_NOTES = 100000 };

typedef struct Track {
    const Patch *patch;
    float gain, pan;
    float gate;       // the share of a note's length that the key is down for
    float drum_pitch; // of the hits in a grid
    float chorus;     // cents
    int echo_steps;
} Track;

typedef struct Section {
    Part parts[SCORE_MAX_TRACKS];
    int step_count; // of the longest part; the others repeat to fill it
} Section;

typedef struct Score {
    Track tracks[SCORE_MAX_TRACKS];
    int track_count;
    Section sections[SCORE_MAX_SECTIONS];
    int section_count;
} Score;

// Appends the section's notes to the tune. False if that exceeds SCORE_MAX_NOTES.
bool score_append(const Score *score, const Section *section, Arena *arena, Tune *tune);
