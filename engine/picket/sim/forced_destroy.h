// Destroying a ship by name, to see what a mission makes of its loss.
#pragma once

#include "picket/sim/world.h"

// Whether it could be destroyed in a fight, and is neither the player's nor a part.
bool forced_destroy_is_candidate(const Ship *ship);

// The ship's name, with "#2" after it if it is the second of that name. Those that have arrived in
// this tick do not count, so it is the same before the script's half of the tick and after.
typedef struct Callsign {
    char text[SHIP_NAME_SIZE + 8];
} Callsign;
Callsign forced_destroy_callsign(const World *world, const Ship *ship);

// Any ship or part that is present will do, and one that is invulnerable is left unharmed. Fails if
// none has that callsign.
bool forced_destroy(World *world, const char *callsign, Error *error);
