// The fixed time step of both games' simulations.
#pragma once

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)
