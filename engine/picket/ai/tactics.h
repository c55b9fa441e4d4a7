// How each role fights, and whom it picks to fight.
#pragma once

#include "picket/sim/world.h"

typedef struct RoleTactics {
    float
        extend_seconds; // seconds of its own flight, at which range it turns back for another pass
    float weave;        // radians, on the way in
    float standoff_range; // if not 0 it flies no passes, but stops at this range
    float player_bonus;   // metres taken off the distance of the player,
    float hull_bonus;     // and of a large hull, when it chooses an enemy
    bool uses_burner;     // it makes its passes on the burner
    bool evades;          // when it is hit
    bool hulls_only;      // it leaves fighters alone
    bool avoids_fights;   // it picks no fights, and keeps away from them
} RoleTactics;

const RoleTactics *tactics_of(const Ship *ship);

// The enemy to fight now, of those within `range` of `centre`; or NULL. A pilot keeps her enemy to
// the end of a pass.
const Ship *tactics_choose_enemy(const World *world, const Ship *ship, Vec3 centre, float range);
