// Sends the nearest free wingman after each crippled hostile.
#pragma once

#include "picket/sim/world.h"

// The crippled hostile within `range` of `centre` that this ship should finish, or NULL. It updates
// AiState.quarry.
const Ship *pursuit_choose(World *world, Ship *wingman, Vec3 centre, float range);
