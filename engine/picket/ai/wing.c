#include "picket/ai/wing.h"

#include "picket/sim/objectives.h"
#include "picket/sim/orders.h"

// A wingman calls for help as her health falls below each of these shares.
static const float HELP_HEALTH[] = {1, 0.65f, 0.35f};
static const float TAIL_RANGE = 600;
static const float TAIL_CONE = 40 * DEGREES;
enum { THANKS_TICKS = 30 * TICKS_PER_SECOND, SELECTION_TICKS = 5 * TICKS_PER_SECOND };

static void offer(WingCallList *calls, const char *topic, const Ship *speaker, ShipId subject) {
    if (calls->count < MAX_WING_CALLS) {
        calls->list[calls->count++] = (WingCall){topic, speaker->id, subject};
    }
}

static void offer_from_all(WingCallList *calls, const World *world, const char *topic,
                           ShipId subject) {
    EACH_SHIP(ship, world) {
        if (ship->pilot == PILOT_WINGMAN) {
            offer(calls, topic, ship, subject);
        }
    }
}

static const char *acknowledgement(OrderKind kind) {
    static const char *const TOPICS[] = {[ORDER_FORM_UP] = "form_up",
                                         [ORDER_BREAK] = "break_off",
                                         [ORDER_ATTACK] = "attack_target",
                                         [ORDER_COVER] = "cover",
                                         [ORDER_GO_HOME] = "go_home"};
    return TOPICS[kind] ? TOPICS[kind] : "busy"; // the mission has just replaced her order
}

static void call_for_help(WingCallList *calls, World *world, Ship *wingman, const Ship *attacker) {
    int due = 0;
    while (due < COUNT_OF(HELP_HEALTH) && ship_health(wingman) < HELP_HEALTH[due]) {
        due++;
    }
    if (due > wingman->ai.help_calls && wingman->status == STATUS_PRESENT &&
        attacker->side == SIDE_HOSTILE) {
        wingman->ai.help_calls = due;
        world->seat.help_call.wingman = wingman->id;
        world->seat.help_call.attacker = attacker->id;
        world->seat.help_call.tick = world->tick;
        offer(calls, due == COUNT_OF(HELP_HEALTH) ? "critical" : "help", wingman, attacker->id);
    }
}

// Returns false unless the player has just driven off the attacker of a wingman who called for
// help.
static bool give_thanks(WingCallList *calls, World *world, const Ship *enemy, const Ship *by) {
    const Ship *wingman = world_present_ship(world, world->seat.help_call.wingman);
    if (enemy->id != world->seat.help_call.attacker || !wingman || !by ||
        by->pilot != PILOT_PLAYER || world->tick - world->seat.help_call.tick > THANKS_TICKS) {
        return false;
    }
    offer(calls, "thanks", wingman, enemy->id);
    world->seat.help_calls_answered++;
    world->seat.help_call.wingman = world->seat.help_call.attacker = NO_SHIP;
    return true;
}

static void add_calls_for_death(WingCallList *calls, World *world, const Ship *ship,
                                const Ship *killer) {
    if (ship->pilot == PILOT_WINGMAN) {
        offer(calls, "last_words", ship, NO_SHIP);
        offer(calls, "loss", ship, ship->id); // so that there is a call even if nobody is left
        offer_from_all(calls, world, "loss", ship->id);
    } else if (ship->side != SIDE_HOSTILE || !killer || give_thanks(calls, world, ship, killer)) {
        return;
    } else if (killer->pilot == PILOT_PLAYER && ship_is_vessel(ship)) {
        offer_from_all(calls, world, "praise", ship->id);
    } else if (killer->pilot == PILOT_WINGMAN) {
        offer(calls, "kill", killer, ship->id);
    }
}

static bool is_on_tail(const Ship *player, const Ship *ship) {
    Vec3 offset = vec_sub(player->pose.position, ship->pose.position);
    return ship->ai.enemy == player->id && ship_is_vessel(ship) &&
           vec_length(offset) < TAIL_RANGE &&
           vec_angle(offset, player->pose.basis.forward) < TAIL_CONE;
}

// For a wingman's hit on her own enemy, while it attacks the player or a guarded ship.
static void add_call_for_interception(WingCallList *calls, const World *world, const Ship *wingman,
                                      const Ship *enemy) {
    const Ship *victim = world_present_ship(world, enemy->ai.victim);
    if (victim && wingman->ai.enemy == enemy->id) {
        offer(calls, victim->pilot == PILOT_PLAYER ? "defending" : "guarding", wingman, enemy->id);
    }
}

static void add_calls_for_event(WingCallList *calls, World *world, const Event *event) {
    const Ship *player = world_player(world);
    Ship *ship = world_ship(world, event->ship);
    const Ship *other = world_ship(world, event->other);
    if (event->kind == EVENT_ORDER_ACCEPTED) {
        offer(calls, acknowledgement(ship->ai.order.kind), ship, NO_SHIP);
    } else if (event->kind == EVENT_ORDER_REFUSED || event->kind == EVENT_ORDER_NO_TARGET) {
        offer(calls, event->kind == EVENT_ORDER_REFUSED ? "busy" : "no_target", ship, NO_SHIP);
    } else if (event->kind == EVENT_ORDER_PROTECTED) {
        offer(calls, "holding_fire", ship, NO_SHIP);
    } else if (event->kind == EVENT_HULL_HIT && ship->pilot == PILOT_WINGMAN && other) {
        call_for_help(calls, world, ship, other);
    } else if (event->kind == EVENT_DESTROYED) {
        add_calls_for_death(calls, world, ship, other);
    } else if (event->kind == EVENT_RETREAT && ship_health(ship) < 0.5f &&
               !give_thanks(calls, world, ship, other) && ship->id == world->seat.target) {
        offer_from_all(calls, world, "runner", ship->id);
    } else if (event->kind == EVENT_PURSUIT) {
        offer(calls, "pursuing", ship, other->id);
    } else if (event->kind == EVENT_DRAWN_OFF && other->ai.enemy == ship->id) {
        offer(calls, "drawn_off", ship, other->id);
    } else if (event_is_hit(event) && other && other->pilot == PILOT_WINGMAN) {
        add_call_for_interception(calls, world, other, ship);
    } else if (event->kind == EVENT_LAUNCH && other == player) {
        offer_from_all(calls, world, "missile", ship->id);
    } else if (event->kind == EVENT_LAUNCH && ship->side == SIDE_HOSTILE &&
               hull_is_large(other->hull)) {
        offer_from_all(calls, world, "torpedo", other->id);
    } else if (event_is_hit(event) && other == player && ship->side == SIDE_FRIEND &&
               ship->pilot == PILOT_AI) {
        offer_from_all(calls, world, "check_fire", ship->id);
    } else if (event->kind == EVENT_SHOT && is_on_tail(player, ship)) {
        offer_from_all(calls, world, "tail", ship->id);
    }
}

WingCallList wing_calls_collect(World *world) {
    WingCallList calls = {.count = 0};
    for (int i = 0; i < world->event_count; i++) {
        add_calls_for_event(&calls, world, &world->events[i]);
    }
    return calls;
}

bool wing_has_mission_order(const Ship *wingman) {
    OrderKind kind = wingman->ai.order.kind;
    return kind == ORDER_GO || kind == ORDER_FLEE || kind == ORDER_HOLD || kind == ORDER_TOW ||
           kind == ORDER_DOCK;
}

static bool should_go_first(const Ship *ship) {
    return ship->pilot == PILOT_WINGMAN && ship_health(ship) < WING_DAMAGED_HEALTH &&
           ship->ai.order.kind != ORDER_GO_HOME && !wing_has_mission_order(ship);
}

static bool is_anyone_to_go_first(const World *world) {
    EACH_SHIP(ship, world) {
        if (should_go_first(ship)) {
            return true;
        }
    }
    return false;
}

void wing_select_next(World *world) {
    const Ship *selected = world_present_ship(world, world->seat.wing_selection.wingman);
    ShipId next = NO_SHIP;
    EACH_SHIP(ship, world) {
        if (ship->pilot == PILOT_WINGMAN && (!selected || ship > selected)) {
            next = ship->id;
            break;
        }
    }
    world->seat.wing_selection = (WingSelection){next, world->tick + SELECTION_TICKS};
    world_emit(world, (Event){.kind = EVENT_WINGMAN_SELECTED, .ship = next});
}

void wing_update_selection(World *world) {
    WingSelection *selection = &world->seat.wing_selection;
    if (world->tick >= selection->end_tick || !world_present_ship(world, selection->wingman)) {
        selection->wingman = NO_SHIP;
    }
}

// An order to the whole wing passes over anyone who has been sent home, unless it is "form up".
static bool is_in_general_order(const Ship *ship, OrderKind kind, bool only_damaged) {
    bool leaving = ship->ai.order.kind == ORDER_GO_HOME && kind != ORDER_FORM_UP;
    return ship->pilot == PILOT_WINGMAN && !leaving && (!only_damaged || should_go_first(ship));
}

void wing_order(World *world, PlayerCommand command) {
    static const OrderKind VERBS[] = {ORDER_FORM_UP, ORDER_BREAK, ORDER_ATTACK, ORDER_COVER,
                                      ORDER_GO_HOME};
    Order order = {.kind = VERBS[command - COMMAND_WING_FORM_UP],
                   .place.ship = world->seat.target,
                   .from_player = true};
    const Ship *target = world_target(world);
    bool no_target =
        order.kind == ORDER_ATTACK && !(target && target->side == SIDE_HOSTILE &&
                                        !(target->invulnerable && hull_is_large(target->hull)));
    bool is_protected =
        order.kind == ORDER_ATTACK && target && objectives_protect_hostile(world, target);
    bool only_damaged = order.kind == ORDER_GO_HOME && is_anyone_to_go_first(world);
    ShipId selected = world->seat.wing_selection.wingman;
    world->seat.wing_selection.wingman = NO_SHIP;

    EACH_SHIP(ship, world) {
        if (selected == NO_SHIP ? !is_in_general_order(ship, order.kind, only_damaged)
                                : ship->id != selected) {
            continue;
        }
        EventKind answer = wing_has_mission_order(ship) ? EVENT_ORDER_REFUSED
                           : is_protected               ? EVENT_ORDER_PROTECTED
                           : no_target                  ? EVENT_ORDER_NO_TARGET
                                                        : EVENT_ORDER_ACCEPTED;
        if (answer == EVENT_ORDER_ACCEPTED) {
            orders_give(world, ship, order);
        }
        world_emit(world, (Event){.kind = answer, .ship = ship->id});
    }
}
