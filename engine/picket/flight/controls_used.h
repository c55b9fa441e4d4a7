// Which controls the player has used, so that a tutorial can skip what she already knows.
#pragma once

#include "picket/sim/controls.h"

// Ends with NULL. A mask has a bit for each, in this order.
extern const char *const CONTROL_NAMES[];

// The mask of those that are in use in this tick.
unsigned controls_used(Controls controls);
