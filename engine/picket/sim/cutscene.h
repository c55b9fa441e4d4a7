// The outside view that a mission has asked for. Only cameras read it, so it is in no hash.
#pragma once

#include "picket/sim/world.h"

// Cuts to this shot. It belongs to the same run as the last one, unless that has ended.
void cutscene_start(World *world, Cutscene shot, int ticks);
void cutscene_end(World *world);

// Call after each tick. Danger to the player hides the rest of the run.
void cutscene_update(World *world);

static inline bool cutscene_is_on(const World *world) {
    return world->tick < world->seat.cutscene.end_tick && !world->seat.cutscene.is_interrupted;
}
