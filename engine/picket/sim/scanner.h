// The player's scanner, which works on whatever is close and on the nose.
#pragma once

#include "picket/sim/world.h"

typedef enum ScanState { SCAN_TOO_FAR, SCAN_OFF_NOSE, SCAN_WORKING } ScanState;

// `range` is to the subject's hull.
ScanState scan_state(const World *world, const Ship *subject, float range);
