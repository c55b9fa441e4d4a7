// How each hull role fights, and how a pilot chooses an enemy.
#pragma once

#include "picket/sim/world.h"

typedef struct RoleTactics {
    float extend_seconds; // it turns back after flying this long from the enemy
    float weave;          // radians, while approaching
    float standoff_range; // if not 0, it stops at this range and makes no attack runs
    float player_bonus;   // metres taken off the player's distance when choosing an enemy
    float hull_bonus;     // the same for a large hull
    bool uses_burner;     // on its attack runs
    bool evades;          // when it is hit
    bool hulls_only;      // it ignores fighters
    bool avoids_fights;
} RoleTactics;

const RoleTactics *tactics_of(const Ship *ship);

// The enemy to fight now among those within `range` of `centre`, or NULL. A pilot keeps the same
// enemy until the end of an attack run.
const Ship *tactics_choose_enemy(const World *world, const Ship *ship, Vec3 centre, float range);
