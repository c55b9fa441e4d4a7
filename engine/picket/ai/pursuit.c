#include "picket/ai/pursuit.h"

#include "picket/ai/wing.h"
#include "picket/sim/damage.h"
#include "picket/sim/objectives.h"

static const float WINGMANS_REACH = 900;  // metres; she would not catch a runner from farther off
static const float PLAYERS_REACH = 600;   // inside this, the player's target is left to the player
static const float GIVE_UP_FACTOR = 1.5f; // of the range at which she would have started

static bool is_fair_game(const World *world, const Ship *ship) {
    return ship && damage_is_crippled(ship) && !ship->is_disabled && !ship->invulnerable &&
           !ship->in_tow && !objectives_forbid_attack(world, ship);
}

static bool is_left_to_player(const World *world, const Ship *quarry) {
    return quarry->id == world->seat.target &&
           vec_distance(quarry->pose.position, world_player(world)->pose.position) < PLAYERS_REACH;
}

// Whether she is a wingman who may choose her own enemy, and is fit to. Covering comes first.
static bool can_pursue(const World *world, const Ship *ship) {
    if (ship->pilot != PILOT_WINGMAN || ship_health(ship) < WING_DAMAGED_HEALTH ||
        !ship_is_armed(ship)) {
        return false;
    }
    OrderKind kind = ship->ai.order.kind;
    const Ship *enemy = world_present_ship(world, ship->ai.enemy);
    bool is_needed = enemy && enemy->ai.enemy == world_player(world)->id;
    return kind == ORDER_NONE || kind == ORDER_BREAK || (kind == ORDER_COVER && !is_needed);
}

static bool is_left_to_another(const World *world, const Ship *wingman, const Ship *quarry) {
    float distance = vec_distance(wingman->pose.position, quarry->pose.position);
    EACH_SHIP(other, world) {
        if (other == wingman || !can_pursue(world, other)) {
            continue;
        }
        if (other->ai.quarry == quarry->id ||
            (other->ai.quarry == NO_SHIP &&
             vec_distance(other->pose.position, quarry->pose.position) < distance)) {
            return true;
        }
    }
    return false;
}

const Ship *pursuit_choose(World *world, Ship *wingman, Vec3 centre, float range) {
    const Ship *quarry = world_present_ship(world, wingman->ai.quarry);
    wingman->ai.quarry = NO_SHIP;
    if (!can_pursue(world, wingman)) {
        return NULL;
    }
    if (is_fair_game(world, quarry) &&
        vec_distance(quarry->pose.position, centre) < range * GIVE_UP_FACTOR) {
        wingman->ai.quarry = quarry->id;
        return quarry;
    }
    EACH_SHIP(ship, world) {
        if (is_fair_game(world, ship) && vec_distance(ship->pose.position, centre) < range &&
            vec_distance(ship->pose.position, wingman->pose.position) < WINGMANS_REACH &&
            !is_left_to_player(world, ship) && !is_left_to_another(world, wingman, ship)) {
            wingman->ai.quarry = ship->id;
            world_emit(world,
                       (Event){.kind = EVENT_PURSUIT, .ship = wingman->id, .other = ship->id});
            return ship;
        }
    }
    return NULL;
}
