#include "picket/ai/tactics.h"

#include "picket/sim/objectives.h"

// Metres that are added to an enemy's distance (costs) or taken off it (bonuses).
static const float CROWDING_COST = 500;       // for each ship already attacking it
static const float RECENT_HIT_BONUS = 500;    // it has just hit this ship
static const float COVERING_HIT_BONUS = 1300; // the same, if it is covering the player
static const float THREAT_BONUS = 3000; // it is attacking the player, whom this wingman covers
static const float TOWED_COST = 5000;   // it is already in tow
enum { RECENT_HIT_TICKS = 10 * TICKS_PER_SECOND };

static const RoleTactics TACTICS[ROLE_COUNT] = {
    [ROLE_FIGHTER] = {.extend_seconds = 3.3f,
                      .player_bonus = 600,
                      .hull_bonus = -400,
                      .evades = true},
    [ROLE_CUTTER] = {.extend_seconds = 4.5f,
                     .weave = 0.3f,
                     .hull_bonus = 2500,
                     .uses_burner = true,
                     .evades = true},
    [ROLE_BOMBER] = {.extend_seconds = 14, .hulls_only = true},
    [ROLE_GUNBOAT] = {.standoff_range = 450, .player_bonus = 600},
    [ROLE_SCOUT] = {.extend_seconds = 4, .weave = 0.45f, .evades = true, .avoids_fights = true},
    [ROLE_TUG] = {.extend_seconds = 5, .avoids_fights = true},
    [ROLE_DRONE] = {.extend_seconds = 3.6f, .hull_bonus = 1500},
    [ROLE_CAPITAL] = {.standoff_range = 500},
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

// Only a wing with the order to break attacks turrets. Nodes need a direct order.
static bool worth_attacking(const World *world, const Ship *ship, const Ship *other, Vec3 centre,
                            float range) {
    if (!ships_are_enemies(ship, other) || other->dying_ticks > 0 || other->is_disabled ||
        other->ai.order.kind == ORDER_FLEE) {
        return false;
    }
    bool large = hull_is_large(other->hull);
    bool futile = other->invulnerable && ship->pilot == PILOT_WINGMAN;
    bool suits = ship_is_vessel(other)
                     ? (large ? !futile : !tactics_of(ship)->hulls_only)
                     : other->hull->kind == HULL_TURRET && ship->ai.order.kind == ORDER_BREAK;
    return suits && vec_distance(other->pose.position, centre) < range &&
           !objectives_forbid_attack(world, other);
}

static float distance_bonus(const World *world, const Ship *ship, const Ship *other) {
    const RoleTactics *tactics = tactics_of(ship);
    float metres = other->pilot == PILOT_PLAYER                           ? tactics->player_bonus
                   : hull_is_large(other->hull) || !ship_is_vessel(other) ? tactics->hull_bonus
                                                                          : 0;
    if (ship->attacker == other->id && world->tick - ship->hit_tick < RECENT_HIT_TICKS) {
        metres += other->ai.order.kind == ORDER_COVER ? COVERING_HIT_BONUS : RECENT_HIT_BONUS;
    }
    if (ship->ai.order.kind == ORDER_COVER && other->ai.enemy == world_player(world)->id) {
        metres += THREAT_BONUS;
    }
    return metres - (other->in_tow ? TOWED_COST : 0);
}

// A wingman who is covering switches to an enemy that is attacking the player.
static bool keeps_attacking(const World *world, const Ship *ship, const Ship *enemy) {
    return ship->ai.order.kind != ORDER_COVER || enemy->ai.enemy == world_player(world)->id ||
           attackers_of(world, world_player(world), NULL) == 0;
}

const Ship *tactics_choose_enemy(const World *world, const Ship *ship, Vec3 centre, float range) {
    const Ship *best = world_present_ship(world, ship->ai.enemy);
    if (best && worth_attacking(world, ship, best, centre, range * 1.5f) &&
        keeps_attacking(world, ship, best)) {
        return best;
    }
    best = NULL;
    float best_cost = INFINITY;
    EACH_SHIP(other, world) {
        if (!worth_attacking(world, ship, other, centre, range)) {
            continue;
        }
        float cost = vec_distance(other->pose.position, ship->pose.position) -
                     distance_bonus(world, ship, other);
        if (cost < best_cost) { // counting is slow, and only raises the cost
            cost += CROWDING_COST * attackers_of(world, other, ship);
        }
        if (cost < best_cost) {
            best_cost = cost;
            best = other;
        }
    }
    return best;
}
