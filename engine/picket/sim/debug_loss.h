// Takes a ship out of a flight by name, for `--destroy`, `--flee` and the sweep, to test how a
// mission handles its loss.
#pragma once

#include "picket/sim/world.h"

// A ship's name, with "#2" added for the second ship of that name. Ships that arrived in this tick
// are not counted, so the callsign is the same before and after the script runs.
typedef struct UniqueCallsign {
    char text[SHIP_NAME_SIZE + 8];
} UniqueCallsign;
UniqueCallsign debug_loss_callsign(const World *world, const Ship *ship);

// Destroys the ship or part with this callsign, unless it is invulnerable. Fails if there is none.
bool debug_loss_destroy(World *world, const char *callsign, Error *error);

// The ship jumps away at once, unless it is breaking up. Fails for the player and for a part.
bool debug_loss_flee(World *world, const char *callsign, Error *error);

// Makes a wingman dead with no explosion, last words or kill. Does nothing if she has just died.
bool debug_loss_withdraw(World *world, const char *name, Error *error);
