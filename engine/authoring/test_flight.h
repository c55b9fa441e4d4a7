// One flight by ace. It is described by the options that would have `picket sim` fly it, so
// whatever it finds can be reproduced.
#pragma once

#include "app/options.h"
#include "authoring/stall_diagnosis.h"

typedef struct TestFlight {
    const Options *options;
    Sortie *sortie;
    Autopilot ace;
    int progress_until; // the tick of its latest progress, or the end of a finite wait
} TestFlight;

// Plain data, so that it can come back from a branch. Zeroed, it is a flight that never reported.
typedef struct TestResult {
    Outcome outcome;
    int ticks;
    bool is_stuck; // a timeout with no recent progress
    int line;      // that a timeout was waiting on
    Error reason;  // for an error or a timeout, as "file:line: cause"
    char notes[STALL_NOTES_SIZE];
} TestResult;

// Reads the mission and launches.
TestFlight test_flight_open(const char *mission, const Options *options);
void test_flight_close(TestFlight *trial);

// Flies one tick. Returns false, in place of that, once the flight has ended or run out of time.
bool test_flight_step(TestFlight *trial);

// Flies what is left, or until it looks stuck.
void test_flight_run_until_stuck(TestFlight *trial, TestResult *finding);

// The same, but a flight that looks stuck flies on for a while, since not all progress can be seen.
void test_flight_finish(TestFlight *trial, TestResult *finding);

bool test_result_is_failure(const TestResult *finding);

// Prints a failure, with the command that reproduces it. `circumstances` are in words.
void test_result_print(const char *mission, const Options *options, const TestResult *finding,
                       const char *circumstances);
