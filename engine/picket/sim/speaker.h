// Someone saying a line, split into syllables. The portrait's mouth and the voice both follow this,
// which keeps them in step. Nothing here affects a flight.
#pragma once

#include "picket/sim/world.h"

enum { SYLLABLES_PER_SECOND = 9 };

typedef struct Speaker {
    const char *name;
    const char *text; // NULL when silent
    float seconds;    // since the line began
    RadioPriority priority;
    bool hostile; // chooses the default portrait and voice for a speaker who has none
    bool revenant;
} Speaker;

typedef enum Mouth { MOUTH_SHUT, MOUTH_HALF_OPEN, MOUTH_OPEN } Mouth;

// A pause between words is a syllable too, with the mouth shut.
typedef struct Syllable {
    Mouth mouth;
    int left_in_sentence; // 0 for the last that is spoken
    bool in_question;
} Syllable;

// The line must be on the air.
Speaker speaker_on_radio(const World *world);

// The tick at which last words are cut off by static.
int speaker_cut_off_tick(const RadioLine *line);

// `index` counts from 0, at SYLLABLES_PER_SECOND.
Syllable speaker_syllable(const char *text, int index);

// The index of a speaker's file in a list that ends with NULL, or -1. "Mother Carey" has the file
// PREFIXmother_carey. "Beacon 2" has PREFIXbeacon_2, or else PREFIXbeacon.
int speaker_find_file(const char *name, const char *prefix, const char *const *files);
