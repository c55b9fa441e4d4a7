#include "picket/sim/debug_loss.h"

#include <stdio.h>

#include "base/text.h"
#include "picket/sim/damage.h"
#include "picket/sim/orders.h"

static bool has_just_arrived(const World *world, const Ship *ship) {
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if ((event->kind == EVENT_SPAWN || event->kind == EVENT_JUMP_IN) &&
            (event->ship == ship->id || event->ship == ship->host)) {
            return true;
        }
    }
    return false;
}

UniqueCallsign debug_loss_callsign(const World *world, const Ship *ship) {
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

static Ship *find_ship(World *world, const char *callsign, Error *error) {
    const char *names[WORLD_MAX_SHIPS + 1] = {NULL};
    int count = 0;
    EACH_SHIP(ship, world) {
        if (ship->hull->kind == HULL_RING || ship->hull->kind == HULL_SCENERY) {
            continue;
        }
        if (text_equal(debug_loss_callsign(world, ship).text, callsign)) {
            return ship;
        }
        names[count++] = ship->name;
    }
    error_unknown(error, "ship", callsign, names);
    return NULL;
}

bool debug_loss_destroy(World *world, const char *callsign, Error *error) {
    Ship *ship = find_ship(world, callsign, error);
    if (ship && !ship->invulnerable) {
        damage_destroy(world, ship, 0);
    }
    return ship != NULL;
}

bool debug_loss_flee(World *world, const char *callsign, Error *error) {
    Ship *ship = find_ship(world, callsign, error);
    if (ship && (ship->pilot == PILOT_PLAYER || !ship_is_vessel(ship))) {
        return error_set(error, "'%s' is %s, and cannot flee", callsign,
                         ship_is_vessel(ship) ? "the player" : "a part");
    }
    if (ship && ship->dying_ticks == 0) {
        orders_give(world, ship,
                    (Order){.kind = ship->pilot == PILOT_WINGMAN ? ORDER_GO_HOME : ORDER_FLEE});
        world_remove_ship(world, ship, STATUS_JUMPED);
    }
    return ship != NULL;
}

static void withdraw(World *world, Ship *ship) {
    if (ship->status == STATUS_PRESENT) {
        world_remove_ship(world, ship, STATUS_REMOVED);
    }
    ship->status = STATUS_DESTROYED;
    ship->hp = 0;
    ship->dying_ticks = 0;
    world_emit(world, (Event){.kind = EVENT_WITHDRAWN, .ship = ship->id});
}

bool debug_loss_withdraw(World *world, const char *name, Error *error) {
    const char *names[WORLD_MAX_SHIPS + 1] = {NULL};
    int count = 0;
    EACH_SLOT(ship, world) {
        if (ship->pilot == PILOT_WINGMAN && text_equal(ship->name, name)) {
            if (ship->status != STATUS_DESTROYED) {
                withdraw(world, ship);
            }
            return true;
        }
        names[count] = ship->pilot == PILOT_WINGMAN ? ship->name : NULL;
        count += names[count] != NULL;
    }
    return error_unknown(error, "wingman", name, names);
}
