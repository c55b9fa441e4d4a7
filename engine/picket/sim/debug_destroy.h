// Destroys a ship by name, for `--destroy` and the sweep, to test how a mission handles its loss.
#pragma once

#include "picket/sim/world.h"

// Whether the ship could be destroyed in a fight, and is neither the player nor a part.
bool debug_destroy_is_candidate(const Ship *ship);

// A ship's name, with "#2" added for the second ship of that name. Ships that spawned in this tick
// are not counted, so the callsign is the same before and after the script runs.
typedef struct UniqueCallsign {
    char text[SHIP_NAME_SIZE + 8];
} UniqueCallsign;
UniqueCallsign debug_destroy_callsign(const World *world, const Ship *ship);

// Destroys the ship or part with this callsign, unless it is invulnerable. Fails if there is none.
bool debug_destroy(World *world, const char *callsign, Error *error);
