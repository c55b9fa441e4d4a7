// One of the flights that `picket check` makes: a headless flight that watches the script for
// progress, to tell a stuck mission from a long one.
#pragma once

#include "authoring/shell_command_format.h"
#include "authoring/stall_diagnosis.h"

typedef struct TestFlight {
    HeadlessFlight flight;
    int progress_until; // the tick of the latest progress, or the end of a timed wait
} TestFlight;

// How a test flight ended. It holds no pointers, so that a worker can return it.
typedef struct TestVerdict {
    Outcome outcome; // OUTCOME_OPEN, which is zero, if the worker died
    int ticks;
    Error reason;         // for an error or a timeout, "file:line: cause"
    bool is_stuck;        // a timeout with no recent progress
    StallDiagnosis stall; // for a timeout
} TestVerdict;

// Reads the mission and launches. With no time limit in the spec, the flight can last four hours.
TestFlight test_flight_open(FlightSpec spec);
void test_flight_close(TestFlight *test);

// Flies one tick. Returns false instead if the flight has ended or has run out of time.
bool test_flight_step(TestFlight *test);

// Flies until the flight ends or looks stuck.
TestVerdict test_flight_run_until_stuck(TestFlight *test);

// The same, but a flight that looks stuck gets extra time, since not all progress can be detected.
TestVerdict test_flight_finish(TestFlight *test);

// Winning and losing both pass.
bool test_verdict_is_failure(const TestVerdict *verdict);

// Prints the verdict to standard error, with the command that repeats the flight. `description`
// says which flight it was, such as "With Ash already dead".
void test_verdict_print(const TestVerdict *verdict, const char *description,
                        const ProgramInvocation *invocation, FlightSpec spec);
