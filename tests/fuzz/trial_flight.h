// What the game does with a hull once it has read one.
#pragma once

#include "picket/sim/hull.h"

// Draws it from outside and from close in, and has it fight the player for a moment.
void trial_flight(const Hull *hull, Arena *arena);

// Call this first.
void trial_flight_prepare(Arena *lasting);
