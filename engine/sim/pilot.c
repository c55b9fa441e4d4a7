#include "sim/pilot.h"

#include "sim/drive.h"
#include "sim/formation.h"
#include "sim/passes.h"
#include "sim/steering.h"

static const float WING_RANGE = 2200; // from the player: wingmen leave formation for what is inside
static const float ESCORT_RANGE = 1200; // the same for an escort and its charge
static const float CROWDING =
    500; // metres added to an enemy's distance for each ship already on it
static const float PLAYER_APPEAL = 600; // and metres taken off the player's
static const float NERVE = 0.2f; // the share of its hit points at which a hostile fighter runs
static const float ARRIVED = 5;  // metres
enum { FLEE_SECONDS = 4 };       // with nobody near, before it jumps

// The lowest station that no other follower of `leader` holds.
static int free_station(const World *world, const Ship *ship, ShipId leader) {
    bool taken[WORLD_MOST_SHIPS] = {false};
    EACH_SHIP(other, world) {
        if (other != ship && other->mind.leader == leader) {
            taken[other->mind.station] = true;
        }
    }
    int station = 0;
    while (taken[station]) {
        station++;
    }
    return station;
}

void pilot_order(World *world, Ship *ship, Order order) {
    Mind *mind = &ship->mind;
    mind->order = order;
    mind->enemy = NO_SHIP;
    mind->clear_ticks = 0;
    mind->arrived = false;
    mind->leader = ship->seat == SEAT_WINGMAN ? world_player(world)->id : NO_SHIP;
    if (order.verb == VERB_ESCORT) {
        mind->leader = order.place.ship;
    }
    mind->station = mind->leader == NO_SHIP ? 0 : free_station(world, ship, mind->leader);
}

static int attackers_of(const World *world, const Ship *enemy, const Ship *except) {
    int count = 0;
    EACH_SHIP(ship, world) {
        count += ship != except && ship->mind.enemy == enemy->id;
    }
    return count;
}

static bool worth_attacking(const Ship *ship, const Ship *other, Vec3 post, float range) {
    return ships_are_enemies(ship, other) && other->dying_ticks == 0 &&
           other->mind.order.verb != VERB_FLEE && vec_distance(other->pose.position, post) < range;
}

// A pilot keeps her enemy to the end of a pass.
static const Ship *choose_enemy(const World *world, const Ship *ship, Vec3 post, float range) {
    const Ship *best = world_present(world, ship->mind.enemy);
    if (best && worth_attacking(ship, best, post, range * 1.5f)) {
        return best;
    }
    best = NULL;
    float least = INFINITY;
    EACH_SHIP(other, world) {
        if (!worth_attacking(ship, other, post, range)) {
            continue;
        }
        float cost = vec_distance(other->pose.position, ship->pose.position) -
                     (other->seat == SEAT_PLAYER ? PLAYER_APPEAL : 0);
        if (cost < least) { // counting is slow, and can only add
            cost += CROWDING * attackers_of(world, other, ship);
        }
        if (cost < least) {
            least = cost;
            best = other;
        }
    }
    return best;
}

static Controls flee(World *world, Ship *ship) {
    Vec3 away = vec_scale(ship->pose.basis.forward, 0.01f);
    bool followed = false;
    EACH_SHIP(other, world) {
        if (ships_are_enemies(ship, other)) {
            Vec3 offset = vec_sub(ship->pose.position, other->pose.position);
            float distance = maxf(vec_length(offset), 1);
            away = vec_along(away, vec_unit(offset), DRIVE_CLEARANCE / distance);
            followed |= distance - other->hull->mesh.radius < DRIVE_CLEARANCE;
        }
    }
    ship->mind.clear_ticks = followed ? 0 : ship->mind.clear_ticks + 1;
    if (ship->mind.clear_ticks > FLEE_SECONDS * TICKS_PER_SECOND) {
        world_retire(world, ship, FATE_JUMPED);
    }
    Vec3 direction = steering_clear(world, ship, vec_unit(away), NO_SHIP);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    controls.throttle = 1;
    controls.burner = true;
    return controls;
}

static Controls go(const World *world, Ship *ship) {
    Place *place = &ship->mind.order.place;
    place->point = world_locate(world, *place);
    Course course = steering_course(world, ship, *place);
    ship->mind.arrived = course.metres < ARRIVED;
    return steering_arrive(world, ship, course);
}

// With no order to the contrary: fight what is in reach, or else keep station.
static Controls use_judgement(World *world, Ship *ship) {
    Mind *mind = &ship->mind;
    const Ship *leader = world_present(world, mind->leader);
    if (ship->hull->guns.count > 0 && !hull_is_large(ship->hull)) {
        float range = mind->order.verb == VERB_ESCORT ? ESCORT_RANGE : WING_RANGE;
        const Ship *enemy = leader ? choose_enemy(world, ship, leader->pose.position, range)
                                   : choose_enemy(world, ship, ship->pose.position, INFINITY);
        if (enemy) {
            return passes_fly(world, ship, enemy);
        }
    }
    mind->enemy = NO_SHIP;
    if (!leader) {
        return (Controls){0};
    }
    return formation_follow(world, ship, leader, formation_station(ship, leader));
}

static bool has_lost_nerve(const Ship *ship) {
    Verb verb = ship->mind.order.verb;
    bool fighting = verb == VERB_NONE || verb == VERB_ATTACK || verb == VERB_ESCORT;
    return fighting && ship->side == SIDE_HOSTILE && ship->hp <= ship->hull->hp * NERVE &&
           ship->hull->burner_speed > ship->hull->speed;
}

Controls pilot_decide(World *world, Ship *ship) {
    if (ship->dying_ticks > 0) {
        return (Controls){.roll = 0.3f};
    }
    Order *order = &ship->mind.order;
    const Ship *subject = world_present(world, order->place.ship);
    if (has_lost_nerve(ship)) {
        pilot_order(world, ship, (Order){.verb = VERB_FLEE});
    } else if (!subject && (order->verb == VERB_ATTACK || order->verb == VERB_ESCORT)) {
        pilot_order(world, ship, (Order){.verb = VERB_NONE});
    }
    switch (order->verb) {
    case VERB_HOLD:
        return (Controls){0};
    case VERB_FLEE:
        return flee(world, ship);
    case VERB_GO:
        return go(world, ship);
    case VERB_ATTACK:
        return passes_fly(world, ship, subject);
    default:
        return use_judgement(world, ship);
    }
}
