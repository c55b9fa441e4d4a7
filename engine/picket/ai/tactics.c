#include "picket/ai/tactics.h"

#include "picket/sim/objectives.h"

// Metres, added to or taken off an enemy's distance.
static const float CROWDING = 500; // for each ship already on it
static const float GRUDGE = 500;   // for having just hit this one
static const float PROVOKED =
    1300;                         // the same, if she is covering the player and means to be noticed
static const float THREAT = 3000; // for being after the player, to a wingman who is covering
static const float IN_TOW = 5000; // for being somebody's prize already
enum { GRUDGE_TICKS = 10 * TICKS_PER_SECOND };

static const RoleTactics TACTICS[ROLE_COUNT] = {
    [ROLE_FIGHTER] = {.extension = 3.3f, .player_appeal = 600, .hull_appeal = -400, .evades = true},
    [ROLE_CUTTER] =
        {.extension = 4.5f, .weave = 0.3f, .hull_appeal = 2500, .slashes = true, .evades = true},
    [ROLE_BOMBER] = {.extension = 14, .hulls_only = true},
    [ROLE_GUNBOAT] = {.stand_off = 450, .player_appeal = 600},
    [ROLE_SCOUT] = {.extension = 4, .weave = 0.45f, .evades = true, .shy = true},
    [ROLE_TUG] = {.extension = 5, .shy = true},
    [ROLE_DRONE] = {.extension = 3.6f, .hull_appeal = 1500},
    [ROLE_CAPITAL] = {.stand_off = 500},
};

const RoleTactics *tactics_of(const Ship *ship) {
    return &TACTICS[ship->hull->role];
}

static int attackers_of(const World *world, const Ship *enemy, const Ship *except) {
    int count = 0;
    EACH_SHIP(ship, world) {
        count += ship != except && ship->ai.enemy == enemy->id && ship_is_vessel(ship);
    }
    return count;
}

// Turrets are attacked only by a wing that is told to break, and nodes only by name.
static bool worth_attacking(const World *world, const Ship *ship, const Ship *other, Vec3 post,
                            float range) {
    if (!ships_are_enemies(ship, other) || other->dying_ticks > 0 ||
        other->ai.order.kind == ORDER_FLEE) {
        return false;
    }
    bool large = hull_is_large(other->hull);
    bool futile = other->invulnerable && ship->pilot == PILOT_WINGMAN;
    bool suits = ship_is_vessel(other)
                     ? (large ? !futile : !tactics_of(ship)->hulls_only)
                     : other->hull->kind == HULL_TURRET && ship->ai.order.kind == ORDER_BREAK;
    return suits && vec_distance(other->pose.position, post) < range &&
           !objectives_forbid_attack(world, other);
}

static float appeal(const World *world, const Ship *ship, const Ship *other) {
    const RoleTactics *tactics = tactics_of(ship);
    float metres = other->pilot == PILOT_PLAYER                           ? tactics->player_appeal
                   : hull_is_large(other->hull) || !ship_is_vessel(other) ? tactics->hull_appeal
                                                                          : 0;
    if (ship->attacker == other->id && world->tick - ship->hit_tick < GRUDGE_TICKS) {
        metres += other->ai.order.kind == ORDER_COVER ? PROVOKED : GRUDGE;
    }
    if (ship->ai.order.kind == ORDER_COVER && other->ai.enemy == world_player(world)->id) {
        metres += THREAT;
    }
    return metres - (other->in_tow ? IN_TOW : 0);
}

// Covering, she drops an enemy that has lost interest in the player for one that has not.
static bool keeps_to(const World *world, const Ship *ship, const Ship *enemy) {
    return ship->ai.order.kind != ORDER_COVER || enemy->ai.enemy == world_player(world)->id ||
           attackers_of(world, world_player(world), NULL) == 0;
}

const Ship *tactics_choose_enemy(const World *world, const Ship *ship, Vec3 post, float range) {
    const Ship *best = world_present_ship(world, ship->ai.enemy);
    if (best && worth_attacking(world, ship, best, post, range * 1.5f) &&
        keeps_to(world, ship, best)) {
        return best;
    }
    best = NULL;
    float least = INFINITY;
    EACH_SHIP(other, world) {
        if (!worth_attacking(world, ship, other, post, range)) {
            continue;
        }
        float cost =
            vec_distance(other->pose.position, ship->pose.position) - appeal(world, ship, other);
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
