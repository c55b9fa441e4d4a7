#include "picket/ai/wing_orders.h"

#include "picket/ai/pilot.h"
#include "picket/sim/objectives.h"

static bool is_on_mission_business(const Ship *wingman) {
    Verb verb = wingman->mind.order.verb;
    return verb == VERB_GO || verb == VERB_FLEE || verb == VERB_HOLD || verb == VERB_TOW;
}

static bool should_go_first(const Ship *ship) {
    return ship->seat == SEAT_WINGMAN && ship_health(ship) < WING_HURT &&
           ship->mind.order.verb != VERB_GO_HOME && !is_on_mission_business(ship);
}

static bool is_anyone_to_go_first(const World *world) {
    EACH_SHIP(ship, world) {
        if (should_go_first(ship)) {
            return true;
        }
    }
    return false;
}

void wing_order(World *world, Command command) {
    static const Verb VERBS[] = {VERB_FORM_UP, VERB_BREAK, VERB_ATTACK, VERB_COVER, VERB_GO_HOME};
    Order order = {.verb = VERBS[command - COMMAND_WING_FORM_UP],
                   .place.ship = world->target,
                   .from_player = true};
    const Ship *target = world_present(world, world->target);
    bool no_target =
        order.verb == VERB_ATTACK && !(target && target->side == SIDE_HOSTILE &&
                                       !(target->invulnerable && hull_is_large(target->hull)));
    bool is_protected =
        order.verb == VERB_ATTACK && target && objectives_protect_hostile(world, target);
    bool only_the_hurt = order.verb == VERB_GO_HOME && is_anyone_to_go_first(world);

    EACH_SHIP(ship, world) {
        // Only "form up" calls back someone who has been sent home.
        bool leaving = ship->mind.order.verb == VERB_GO_HOME && order.verb != VERB_FORM_UP;
        if (ship->seat != SEAT_WINGMAN || leaving || (only_the_hurt && !should_go_first(ship))) {
            continue;
        }
        EventKind answer = is_on_mission_business(ship) ? EVENT_REFUSED
                           : is_protected               ? EVENT_HOLDS_FIRE
                           : no_target                  ? EVENT_NO_TARGET
                                                        : EVENT_OBEYED;
        if (answer == EVENT_OBEYED) {
            pilot_order(world, ship, order);
        }
        world_emit(world, (Event){.kind = answer, .ship = ship->id});
    }
}
