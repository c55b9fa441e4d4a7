#include "picket/ai/wing_orders.h"

#include "picket/ai/pilot.h"
#include "picket/sim/objectives.h"

static bool is_on_mission_business(const Ship *wingman) {
    OrderKind kind = wingman->ai.order.kind;
    return kind == ORDER_GO || kind == ORDER_FLEE || kind == ORDER_HOLD || kind == ORDER_TOW;
}

static bool should_go_first(const Ship *ship) {
    return ship->pilot == PILOT_WINGMAN && ship_health(ship) < WING_DAMAGED_HEALTH &&
           ship->ai.order.kind != ORDER_GO_HOME && !is_on_mission_business(ship);
}

static bool is_anyone_to_go_first(const World *world) {
    EACH_SHIP(ship, world) {
        if (should_go_first(ship)) {
            return true;
        }
    }
    return false;
}

void wing_order(World *world, PlayerCommand command) {
    static const OrderKind VERBS[] = {ORDER_FORM_UP, ORDER_BREAK, ORDER_ATTACK, ORDER_COVER,
                                      ORDER_GO_HOME};
    Order order = {.kind = VERBS[command - COMMAND_WING_FORM_UP],
                   .place.ship = world->target,
                   .from_player = true};
    const Ship *target = world_present_ship(world, world->target);
    bool no_target =
        order.kind == ORDER_ATTACK && !(target && target->side == SIDE_HOSTILE &&
                                        !(target->invulnerable && hull_is_large(target->hull)));
    bool is_protected =
        order.kind == ORDER_ATTACK && target && objectives_protect_hostile(world, target);
    bool only_the_hurt = order.kind == ORDER_GO_HOME && is_anyone_to_go_first(world);

    EACH_SHIP(ship, world) {
        // Only "form up" calls back someone who has been sent home.
        bool leaving = ship->ai.order.kind == ORDER_GO_HOME && order.kind != ORDER_FORM_UP;
        if (ship->pilot != PILOT_WINGMAN || leaving || (only_the_hurt && !should_go_first(ship))) {
            continue;
        }
        EventKind answer = is_on_mission_business(ship) ? EVENT_ORDER_REFUSED
                           : is_protected               ? EVENT_ORDER_PROTECTED
                           : no_target                  ? EVENT_ORDER_NO_TARGET
                                                        : EVENT_ORDER_ACCEPTED;
        if (answer == EVENT_ORDER_ACCEPTED) {
            orders_give(world, ship, order);
        }
        world_emit(world, (Event){.kind = answer, .ship = ship->id});
    }
}
