// Draws and flies a hull that a fuzzer has read.
#pragma once

#include "picket/sim/hull.h"

// Draws the hull from far and near, and has it fight the player for a few ticks.
void trial_flight(const Hull *hull, Arena *arena);

// Call once, before trial_flight.
void trial_flight_prepare(Arena *lasting);
