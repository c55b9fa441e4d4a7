#include "picket/ai/pilot.h"

#include "picket/ai/attack_runs.h"
#include "picket/ai/formation.h"
#include "picket/ai/gunnery.h"
#include "picket/ai/retreat.h"
#include "picket/ai/standoff_attack.h"
#include "picket/ai/tactics.h"
#include "picket/ai/travel.h"
#include "picket/ai/tug_pilot.h"
#include "picket/sim/objectives.h"
#include "picket/sim/tow_lines.h"
#include "picket/sim/warp_rings.h"

static const float NERVE = 0.2f;    // the share of its hit points at which a hostile fighter runs
static const float DYING_ROLL = 60; // m/s at most, at a hull's farthest reach
static const float ARRIVED = 5;     // metres

// How far from its leader a follower goes to fight.
static float reach_of(Verb verb) {
    return verb == VERB_BREAK    ? 6000
           : verb == VERB_ESCORT ? 1200
           : verb == VERB_COVER  ? 1500
                                 : 2200;
}

void pilot_order(World *world, Ship *ship, Order order) {
    Mind *mind = &ship->mind;
    if (order.load != ship->line.load) {
        tow_cast_off(world, ship);
    }
    mind->order = order;
    mind->post = ship->pose.position;
    mind->order_tick = world->tick;
    mind->route = (Route){.count = 0};
    mind->enemy = NO_SHIP;
    mind->clear_ticks = 0;
    mind->arrived = mind->hooks_any_side = false;
    mind->leader = ship->seat == SEAT_WINGMAN ? world_player(world)->id : NO_SHIP;
    if (order.verb == VERB_ESCORT) {
        mind->leader = order.place.ship;
    }
    formation_take_station(world, ship);
}

static Controls go(World *world, Ship *ship) {
    Mind *mind = &ship->mind;
    Place *place = &mind->order.place;
    place->point = world_locate(world, *place);
    if (warp_try_ring(world, ship, place->ship, ship)) {
        return (Controls){0};
    }
    if (ship->hull->speed == 0) {
        mind->arrived = vec_distance(ship->pose.position, place->point) < ARRIVED;
        return (Controls){0};
    }
    Heading heading =
        travel_plan(world, ship,
                    (Destination){*place, steering_stopping_point(world, ship, *place),
                                  ship_top_speed(ship), ARRIVED});
    mind->arrived = travel_has_arrived(ship);
    if (ship->seat == SEAT_WINGMAN && world_player(world)->burning) {
        formation_give_way(world, ship, &heading);
    }
    float weave = retreat_weave(world, ship);
    if (weave > 0 && heading.direct && heading.metres > 2 * ship->hull->speed) {
        heading.direction = steering_weave(world, ship, heading.direction, weave);
    }
    return steering_fly(world, ship, heading);
}

static Controls attack(World *world, Ship *ship, const Ship *enemy) {
    ship->mind.looseness = 1;
    if (tactics_of(ship)->stand_off > 0) {
        return siege_stand_off(world, ship, enemy);
    }
    if (ship->hull->role == ROLE_DRONE && hull_is_large(enemy->hull)) {
        return siege_strip(world, ship, enemy);
    }
    return passes_fly(world, ship, enemy);
}

// A capital ship keeps its place, and fires its own guns at whatever crosses them.
static Controls fire_where_it_lies(World *world, Ship *ship, Controls controls) {
    const Ship *enemy = tactics_choose_enemy(world, ship, ship->pose.position,
                                             ship->hull->mesh.radius + ship->hull->guns.range);
    ship->mind.enemy = enemy ? enemy->id : NO_SHIP;
    return enemy ? gunnery_fire(world, ship, gunnery_aim(world, ship, enemy), controls) : controls;
}

// With no order to the contrary: fight what is in reach, or else keep station.
static Controls use_judgement(World *world, Ship *ship) {
    Mind *mind = &ship->mind;
    const Ship *leader = world_present(world, mind->leader);
    bool capital = ship->hull->role == ROLE_CAPITAL;
    bool shy = tactics_of(ship)->shy;
    if (ship_is_armed(ship) && !capital && !shy && mind->order.verb != VERB_FORM_UP) {
        const Ship *enemy = leader
                                ? tactics_choose_enemy(world, ship, leader->pose.position,
                                                       reach_of(mind->order.verb))
                                : tactics_choose_enemy(world, ship, ship->pose.position, INFINITY);
        if (enemy) {
            return attack(world, ship, enemy);
        }
    }
    Controls controls = leader                                ? formation_keep(world, ship, leader)
                        : shy || tactics_of(ship)->hulls_only ? retreat_shy(world, ship)
                                                              : (Controls){0};
    if (capital && ship_is_armed(ship)) {
        return fire_where_it_lies(world, ship, controls);
    }
    mind->enemy = NO_SHIP;
    return controls;
}

// Badly hurt, or a bomber with nothing left to drop.
static bool has_had_enough(const Ship *ship) {
    Verb verb = ship->mind.order.verb;
    bool free_to_go =
        verb == VERB_NONE || verb == VERB_ATTACK || verb == VERB_ESCORT || verb == VERB_TOW;
    bool hurt = ship->side == SIDE_HOSTILE && ship->hp <= ship->hull->hp * NERVE &&
                ship->hull->burner_speed > ship->hull->speed;
    return free_to_go && (hurt || (ship->hull->role == ROLE_BOMBER && !ship_is_armed(ship)));
}

static void review_order(World *world, Ship *ship) {
    const Order *order = &ship->mind.order;
    const Ship *subject = world_present(world, order->place.ship);
    bool needs_subject = order->verb == VERB_ATTACK || order->verb == VERB_ESCORT;
    // Only the mission can order an attack on a ship that it wants protected.
    bool must_spare = order->verb == VERB_ATTACK && order->from_player && subject &&
                      objectives_protect_hostile(world, subject);
    if (has_had_enough(ship)) {
        pilot_order(world, ship, (Order){.verb = VERB_FLEE});
        world_emit(world, (Event){EVENT_RUNS, ship->id, ship->attacker, ship->pose.position});
    } else if ((needs_subject && !subject) || must_spare ||
               (order->verb == VERB_TOW && !world_present(world, order->load))) {
        pilot_order(world, ship, (Order){.verb = VERB_NONE});
    }
}

Controls pilot_decide(World *world, Ship *ship) {
    if (ship->dying_ticks > 0) {
        return (Controls){
            .roll = minf(0.3f, DYING_ROLL / (ship->hull->mesh.radius * ship->hull->turn_rate.z))};
    }
    review_order(world, ship);
    switch (ship->in_tow ? VERB_HOLD : ship->mind.order.verb) {
    case VERB_HOLD:
        return (Controls){0};
    case VERB_FLEE:
    case VERB_GO_HOME:
        return retreat_flee(world, ship);
    case VERB_GO:
        return go(world, ship);
    case VERB_TOW:
        return tug_fly(world, ship);
    case VERB_ATTACK:
        return attack(world, ship, world_present(world, ship->mind.order.place.ship));
    default:
        return use_judgement(world, ship);
    }
}
