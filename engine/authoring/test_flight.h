// One flight by ace. It is described by the options that would have `picket sim` fly it, so
// whatever it finds can be reproduced.
#pragma once

#include "app/options.h"
#include "authoring/stall_diagnosis.h"

typedef struct Trial {
    const Options *options;
    Sortie *sortie;
    Autopilot ace;
    int progress_until; // the tick of its latest progress, or the end of a finite wait
} Trial;

// Plain data, so that it can come back from a branch. Zeroed, it is a flight that never reported.
typedef struct Finding {
    Outcome outcome;
    int ticks;
    bool is_stuck; // a timeout with no recent progress
    int line;      // that a timeout was waiting on
    Error reason;  // for an error or a timeout, as "file:line: cause"
    char notes[STALL_NOTES_SIZE];
} Finding;

// Reads the mission and launches.
Trial trial_open(const char *mission, const Options *options);
void trial_close(Trial *trial);

// Flies one tick. Returns false, in place of that, once the flight has ended or run out of time.
bool trial_step(Trial *trial);

// Flies what is left, or until it looks stuck.
void trial_finish_quickly(Trial *trial, Finding *finding);

// The same, but a flight that looks stuck flies on for a while, since not all progress can be seen.
void trial_finish(Trial *trial, Finding *finding);

bool trial_has_failed(const Finding *finding);

// Prints a failure, with the command that reproduces it. `circumstances` are in words.
void trial_report(const char *mission, const Options *options, const Finding *finding,
                  const char *circumstances);
