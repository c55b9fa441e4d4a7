// Hits on the player's hull knock out an instrument or a system for a few seconds. The stick, the
// engines and the drive are never affected, so the player can always fly and leave.
#pragma once

#include "picket/sim/world.h"

// In the order of Knockout, ending with NULL.
extern const char *const KNOCKOUT_NAMES[];

// How long it lasts.
int knockout_ticks(Knockout knockout);

// How long until it works again, or 0 if it works now.
static inline int knockout_ticks_left(const World *world, Knockout knockout) {
    return maxi(0, world->knockouts.end_ticks[knockout] - world->tick);
}

static inline bool knockout_affects(const World *world, const Ship *ship, Knockout knockout) {
    return ship->pilot == PILOT_PLAYER && knockout_ticks_left(world, knockout) > 0;
}

// Takes the chance of a knock-out, after the player's hull has lost these hit points to a hit.
void knockouts_roll(World *world, float damage);

// Announces what has come back in this tick.
void knockouts_step(World *world);
