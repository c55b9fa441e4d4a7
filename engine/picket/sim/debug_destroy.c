#include "picket/sim/debug_destroy.h"

#include <stdio.h>

#include "base/text.h"
#include "picket/sim/damage.h"

bool debug_destroy_is_candidate(const Ship *ship) {
    return ship_is_vessel(ship) && ship->pilot != PILOT_PLAYER && !ship->invulnerable &&
           ship->dying_ticks == 0;
}

static bool has_just_arrived(const World *world, const Ship *ship) {
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_SPAWN && world->events[i].ship == ship->id) {
            return true;
        }
    }
    return false;
}

UniqueCallsign debug_destroy_callsign(const World *world, const Ship *ship) {
    int rank = 0;
    EACH_SHIP(other, world) {
        rank +=
            other <= ship && text_equal(other->name, ship->name) && !has_just_arrived(world, other);
    }
    UniqueCallsign callsign;
    if (rank > 1) {
        snprintf(callsign.text, sizeof callsign.text, "%s#%hu", ship->name, (unsigned short)rank);
    } else {
        text_copy(callsign.text, sizeof callsign.text, ship->name);
    }
    return callsign;
}

bool debug_destroy(World *world, const char *callsign, Error *error) {
    const char *names[WORLD_MAX_SHIPS + 1] = {NULL};
    int count = 0;
    EACH_SHIP(ship, world) {
        if (ship->hull->kind == HULL_RING || ship->hull->kind == HULL_SCENERY) {
            continue;
        }
        if (text_equal(debug_destroy_callsign(world, ship).text, callsign)) {
            if (!ship->invulnerable) {
                damage_destroy(world, ship, 0);
            }
            return true;
        }
        names[count++] = ship->name;
    }
    return error_unknown(error, "ship", callsign, names);
}
