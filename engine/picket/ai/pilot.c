#include "picket/ai/pilot.h"

#include "picket/ai/drawing_off.h"
#include "picket/ai/formation.h"
#include "picket/ai/gunnery.h"
#include "picket/ai/pursuit.h"
#include "picket/ai/tactics.h"
#include "picket/ai/travel.h"
#include "picket/ai/wing.h"
#include "picket/sim/damage.h"
#include "picket/sim/docking.h"
#include "picket/sim/objectives.h"
#include "picket/sim/orders.h"

static const float DYING_ROLL = 60;           // m/s at most, at the hull's radius
static const float ARRIVAL_RANGE = 5;         // metres
static const float PATROL_FIGHT_RANGE = 1500; // from where it left its patrol
static const float PATROL_TURN_RANGE = 80;    // at least; it turns for the next place this early
static const float DOCKING_THROTTLE = 0.3f;   // only lights the engines

// How far from its leader a follower goes to fight.
static float engagement_range(OrderKind kind) {
    return kind == ORDER_BREAK    ? 6000
           : kind == ORDER_ESCORT ? 1200
           : kind == ORDER_COVER  ? 1500
                                  : 2200;
}

static Controls go(World *world, Ship *ship) {
    AiState *ai = &ship->ai;
    ShipOrPoint *place = &ai->order.place;
    place->point = world_place_position(world, *place);
    if (travel_try_ring(world, ship, place->ship, ship)) {
        return (Controls){0};
    }
    if (ship->hull->speed == 0) {
        ai->arrived = vec_distance(ship->pose.position, place->point) < ARRIVAL_RANGE;
        return (Controls){0};
    }
    SteeringGoal steer =
        travel_plan(world, ship,
                    (Destination){*place, steering_stopping_point(world, ship, *place),
                                  ship_top_speed(ship), ARRIVAL_RANGE});
    ai->arrived = travel_has_arrived(ship);
    if (ship->pilot == PILOT_WINGMAN && world_player(world)->burning) {
        formation_give_way(world, ship, &steer);
    }
    float weave = retreat_weave(world, ship);
    if (weave > 0 && steer.direct && steer.metres > 2 * ship->hull->speed) {
        steer.direction = steering_weave(world, ship, steer.direction, weave);
    }
    return steering_fly(world, ship, steer);
}

static Controls attack(World *world, Ship *ship, const Ship *enemy) {
    ship->ai.looseness = 1;
    drawing_off_note_attack(world, ship, enemy);
    if (tactics_of(ship)->standoff_range > 0) {
        return standoff_attack_fly(world, ship, enemy);
    }
    if (ship->hull->role == ROLE_DRONE && hull_is_large(enemy->hull)) {
        return drone_attack_fly(world, ship, enemy);
    }
    return attack_run_fly(world, ship, enemy);
}

// A capital ship holds its position, and fires its fixed guns at any enemy in front of them.
static Controls fire_from_position(World *world, Ship *ship, Controls controls) {
    const Ship *enemy = tactics_choose_enemy(world, ship, ship->pose.position,
                                             ship->hull->mesh.radius + ship->hull->guns.range);
    ship->ai.enemy = enemy ? enemy->id : NO_SHIP;
    return enemy ? gunnery_fire(world, ship, gunnery_aim(world, ship, enemy), controls) : controls;
}

static bool picks_fights(const Ship *ship) {
    return ship_is_armed(ship) && ship->hull->role != ROLE_CAPITAL &&
           !tactics_of(ship)->avoids_fights;
}

static Controls patrol(World *world, Ship *ship) {
    AiState *ai = &ship->ai;
    const Ship *enemy =
        picks_fights(ship) ? tactics_choose_enemy(world, ship, ai->home, PATROL_FIGHT_RANGE) : NULL;
    if (enemy) {
        return attack(world, ship, enemy);
    }
    ai->enemy = NO_SHIP;
    ai->home = ship->pose.position;
    Controls controls = go(world, ship);
    // Turning early keeps up most of its speed.
    float early =
        maxf(PATROL_TURN_RANGE, ship->speed * ship->speed / (2 * ship->hull->acceleration));
    if (ai->patrol.count > 1 &&
        (ai->arrived || vec_distance(ship->pose.position, ai->trip.spot) < early)) {
        ai->patrol.places[ai->patrol.next] = ai->order.place; // a ship's last position
        ai->patrol.next = (ai->patrol.next + 1) % ai->patrol.count;
        ai->order.place = ai->patrol.places[ai->patrol.next];
        ai->route = (Route){.count = 0};
    }
    return controls;
}

// Flies to the gate of a berth. sim/docking.c takes over from there.
static Controls dock(World *world, Ship *ship, const Ship *host) {
    Docking *docking = &ship->docking;
    if (docking->host != host->id) {
        docking->berth = docking_choose_berth(world, ship, host);
        docking->host = host->id;
    }
    if (ship->hull->speed == 0 || docking_try_begin(world, ship, host)) {
        return (Controls){0};
    }
    Vec3 gate = pose_to_world(host->pose, docking->berth.gate);
    SteeringGoal steer =
        steering_course(world, ship, &ship->ai.route, (ShipOrPoint){.point = gate});
    if (steer.direct) {
        Vec3 wanted = vec_add_scaled(host->velocity, steer.direction, steer.speed);
        steer.direction = vec_normalize(wanted);
        steer.speed = vec_length(wanted);
    } else {
        steer.speed += host->speed;
    }
    steer.ignored = host->id;
    return steering_fly(world, ship, steer);
}

// Fights any enemy in range, or else keeps formation.
static Controls fly_without_order(World *world, Ship *ship) {
    AiState *ai = &ship->ai;
    const Ship *leader = world_present_ship(world, ai->leader);
    bool capital = ship->hull->role == ROLE_CAPITAL;
    bool avoids_fights = tactics_of(ship)->avoids_fights;
    if (picks_fights(ship) && ai->order.kind != ORDER_FORM_UP) {
        Vec3 centre = (leader ? leader : ship)->pose.position;
        float range = leader ? engagement_range(ai->order.kind) : INFINITY;
        const Ship *enemy = pursuit_choose(world, ship, centre, range);
        enemy = enemy ? enemy : tactics_choose_enemy(world, ship, centre, range);
        if (enemy) {
            return attack(world, ship, enemy);
        }
    }
    Controls controls = leader ? formation_keep(world, ship, leader)
                        : avoids_fights || tactics_of(ship)->hulls_only
                            ? retreat_keep_away(world, ship)
                            : (Controls){0};
    if (capital && ship_is_armed(ship)) {
        return fire_from_position(world, ship, controls);
    }
    ai->enemy = NO_SHIP;
    return controls;
}

// Badly damaged, or a bomber with no weapons left.
static bool would_flee(const Ship *ship, float hp, bool is_armed) {
    OrderKind kind = ship->ai.order.kind;
    bool free_to_go = kind == ORDER_NONE || kind == ORDER_ATTACK || kind == ORDER_ESCORT ||
                      kind == ORDER_TOW || kind == ORDER_PATROL;
    bool hurt = ship->side == SIDE_HOSTILE && hp <= ship->hull->hp * CRIPPLED_HEALTH &&
                ship->hull->burner_speed > ship->hull->speed;
    return free_to_go && !ship->is_disabled &&
           (hurt || (ship->hull->role == ROLE_BOMBER && !is_armed));
}

bool pilot_might_flee(const Ship *ship) {
    OrderKind kind = ship->ai.order.kind;
    bool can_go_home = ship->pilot == PILOT_WINGMAN && !wing_has_mission_order(ship);
    float least_hp = ship->invulnerable ? ship->hp : 0;
    return ship_is_vessel(ship) && !ship->in_tow && ship_has_system(ship, SYSTEM_DRIVE) &&
           (kind == ORDER_FLEE || can_go_home ||
            would_flee(ship, least_hp, ship->hull->guns.count > 0));
}

static void update_order(World *world, Ship *ship) {
    const Order *order = &ship->ai.order;
    const Ship *subject = world_present_ship(world, order->place.ship);
    bool needs_subject =
        order->kind == ORDER_ATTACK || order->kind == ORDER_ESCORT || order->kind == ORDER_DOCK;
    // Only the mission can order an attack on a protected ship.
    bool must_spare = order->kind == ORDER_ATTACK && order->from_player && subject &&
                      objectives_protect_hostile(world, subject);
    if (would_flee(ship, ship->hp, ship_is_armed(ship))) {
        drawing_off_note_retreat(world, ship);
        orders_give(world, ship, (Order){.kind = ORDER_FLEE});
        world_emit(world, (Event){EVENT_RETREAT, ship->id, ship->attacker, ship->pose.position});
    } else if ((needs_subject && !subject) || must_spare ||
               (order->kind == ORDER_TOW && !world_present_ship(world, order->load))) {
        orders_give(world, ship, (Order){.kind = ORDER_NONE});
    }
}

Controls pilot_decide(World *world, Ship *ship) {
    if (ship->dying_ticks > 0) {
        return (Controls){
            .roll = minf(0.3f, DYING_ROLL / (ship->hull->mesh.radius * ship->hull->turn_rate.z))};
    }
    update_order(world, ship);
    if (ship_is_attached(ship)) {
        return (Controls){.throttle = docking_host(world, ship) ? 0 : DOCKING_THROTTLE};
    }
    bool is_adrift = ship->in_tow || !ship_has_system(ship, SYSTEM_ENGINES);
    switch (is_adrift ? ORDER_HOLD : ship->ai.order.kind) {
    case ORDER_HOLD:
        return (Controls){
            .throttle =
                is_adrift ? 0 : minf(ship->ai.order.speed / maxf(ship_top_speed(ship), 1), 1)};
    case ORDER_FLEE:
    case ORDER_GO_HOME:
        return retreat_flee(world, ship);
    case ORDER_GO:
        return go(world, ship);
    case ORDER_PATROL:
        return patrol(world, ship);
    case ORDER_DOCK:
        return dock(world, ship, world_present_ship(world, ship->ai.order.place.ship));
    case ORDER_TOW:
        return tug_fly(world, ship);
    case ORDER_ATTACK:
        return attack(world, ship, world_present_ship(world, ship->ai.order.place.ship));
    default:
        return fly_without_order(world, ship);
    }
}
