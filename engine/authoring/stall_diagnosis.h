// Finds out what a flight that has not ended is waiting for.
#pragma once

#include "authoring/headless_flight.h"

typedef struct StallDiagnosis {
    int line; // where `run` waits or, if `run` has returned, where the open objective was opened
    // A hash of the first thing that waits: a task's call stack, or else an objective. It tells
    // apart two calls of one function that waits.
    uint64_t first_wait;
    char notes[2048]; // an indented line for each thing that waits
} StallDiagnosis;

// With `suspect_pilot`, the notes also say why the autopilot may be what is stuck.
StallDiagnosis stall_diagnose(const HeadlessFlight *flight, bool suspect_pilot);

// Ends the flight as a timeout that says what it was waiting for. Does nothing if it has ended.
void stall_end_as_timeout(const HeadlessFlight *flight);

// Identifies where one of inspection_script's tasks waits, with its callers.
uint64_t stall_hash_wait(const cJSON *task);
