// Chooses which objective an autopilot works on, and which ship it fights.
#include "picket/ai/autopilot.h"
#include "picket/sim/objectives.h"
#include "picket/sim/targeting.h"

static const float GUARD_RANGE = 2500;  // hostiles this near to a guarded ship are fought
static const float RESCUE_RANGE = 1200; // and this near, even while another objective is urgent
static const float DEFENCE_RANGE = 900;
static const float LOW_SHIELD = 0.2f;
// Metres added to a hostile's distance.
static const float SWITCH_COST = 700; // for not being the current enemy
static const float FLEEING_COST = 1500;
static const float TURRET_COST = 1500;
static const float CAPITAL_COST = 3000;
enum {
    // An objective waits for a fight for at most this long, in case the fight never ends.
    MAX_DIVERSION_TICKS = 30 * TICKS_PER_SECOND,
    MIN_RETURN_TICKS = 12 * TICKS_PER_SECOND,
    HURRY_TICKS = 45 * TICKS_PER_SECOND, // before a deadline, when nothing else matters
    MAX_RECOVERY_TICKS = 15 * TICKS_PER_SECOND,
    RECENT_HIT_TICKS = 3 * TICKS_PER_SECOND,
    BREAK_OFF_TICKS = TICKS_PER_SECOND,
};

// Whether the ship must be protected, scanned or followed, or is disabled, and so must not be shot.
static bool is_spared(const World *world, const Ship *ship) {
    return objectives_protect_hostile(world, ship) ||
           objectives_mark_ship(world, ship, GOAL_SCAN) ||
           ((ship->is_disabled || objectives_mark_ship(world, ship, GOAL_REACH)) &&
            !objectives_want_attack(world, ship));
}

static bool has_been_taken(const World *world, ShipId ring) {
    EACH_SLOT(ship, world) {
        if (ship->status == STATUS_THROUGH_RING && ship->ring == ring) {
            return true;
        }
    }
    return false;
}

// The earliest deadline comes first. Of two rings, the one that a ship has used comes first.
static int urgency(const World *world, const Objective *objective) {
    // Waiting or guarding cannot be hurried, but an optional guard comes before a jump that would
    // end it.
    bool can_hurry =
        objective->goal != GOAL_WAIT &&
        (objective->goal != GOAL_GUARD || (objective->optional && objectives_allow_jump(world)));
    if (objective->deadline_tick > 0 && can_hurry) {
        return INT32_MAX - objective->deadline_tick;
    }
    return 2 * objective_priority(objective) +
           (objective->goal == GOAL_WARP && has_been_taken(world, objective->marker.ship));
}

static bool can_work_on(const World *world, const Objective *objective) {
    const Ship *marked = world_present_ship(world, objective->marker.ship);
    switch (objective->goal) {
    case GOAL_JUMP:
        return objectives_allow_jump(world);
    case GOAL_WARP:
        return !objectives_abandoned_by_warp(world);
    case GOAL_DESTROY:
    case GOAL_DISABLE:
        return marked && !is_spared(world, marked);
    default:
        return objective->has_marker;
    }
}

static bool is_outnumbered(const Autopilot *autopilot, const World *world) {
    const Ship *player = world_player(world);
    int count = 0;
    EACH_SHIP(ship, world) {
        count += ship->side == SIDE_HOSTILE && ship->dying_ticks == 0 && !ship->is_disabled &&
                 ship->hull->guns.count > 0 && ship->hull->speed > 0 &&
                 ship->ai.order.kind != ORDER_FLEE && autopilot_can_find(world, ship) &&
                 vec_distance(ship->pose.position, player->pose.position) < GUARD_RANGE;
    }
    return (float)count >= (float)autopilot->leave_at * ship_health(player);
}

static const Objective *most_urgent(Autopilot *autopilot, const World *world) {
    autopilot->is_leaving =
        objectives_allow_jump(world) && (autopilot->is_leaving || is_outnumbered(autopilot, world));
    const Objective *best = NULL;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (autopilot->is_leaving && objective->goal == GOAL_JUMP) {
            return objective;
        }
        if (can_work_on(world, objective) &&
            (!best || urgency(world, objective) > urgency(world, best))) {
            best = objective;
        }
    }
    return best;
}

static bool is_capital(const Ship *ship) {
    return ship_is_vessel(ship) && ship->hull->role == ROLE_CAPITAL;
}

// The hostile most worth fighting near a point. `craft_only` leaves out capital ships and their
// parts.
static const Ship *threat_to(const Autopilot *autopilot, const World *world, Vec3 centre,
                             float range, bool craft_only) {
    const Ship *best = NULL;
    float best_cost = INFINITY;
    EACH_SHIP(ship, world) {
        bool craft = ship_is_vessel(ship) && !is_capital(ship);
        if (ship->side != SIDE_HOSTILE || ship->dying_ticks > 0 || ship->hull->kind == HULL_NODE ||
            (craft_only && !craft) || is_spared(world, ship) || !autopilot_can_find(world, ship)) {
            continue;
        }
        float distance = vec_distance(ship_aim_point(ship, centre), centre);
        float cost = distance + (ship->id == autopilot->enemy ? 0 : SWITCH_COST) +
                     (ship->ai.order.kind == ORDER_FLEE ? FLEEING_COST : 0) +
                     (is_capital(ship) ? CAPITAL_COST : 0) +
                     (ship_is_vessel(ship) ? 0 : TURRET_COST);
        if (distance < range * (ship->id == autopilot->enemy ? 1.5f : 1) && cost < best_cost) {
            best_cost = cost;
            best = ship;
        }
    }
    return best;
}

// A hostile that is attacking the player or a guarded ship, or NULL.
static const Ship *urgent_threat(const Autopilot *autopilot, const World *world) {
    const Ship *player = world_player(world);
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const Ship *threat =
            objective->goal == GOAL_GUARD && objective->has_marker
                ? threat_to(autopilot, world, world_place_position(world, objective->marker),
                            RESCUE_RANGE, true)
                : NULL;
        if (threat) {
            return threat;
        }
    }
    const Ship *attacker =
        world_present_ship(world, autopilot->diverted_ticks > 0 ? autopilot->enemy : NO_SHIP);
    if (!attacker && world->tick - player->hit_tick < RECENT_HIT_TICKS) {
        attacker = world_present_ship(world, player->attacker);
    }
    bool worth_it =
        attacker && !is_spared(world, attacker) && attacker->side == SIDE_HOSTILE &&
        attacker->ai.order.kind != ORDER_FLEE && !is_capital(attacker) &&
        vec_distance(attacker->pose.position, player->pose.position) < DEFENCE_RANGE * 1.5f;
    return worth_it && autopilot->profile->is_expert ? attacker : NULL;
}

static bool is_hurried(const World *world, const Objective *objective) {
    return objective && objective->deadline_tick > 0 &&
           objective->deadline_tick - world->tick < HURRY_TICKS;
}

static const Ship *diversion(Autopilot *autopilot, const World *world, const Objective *objective) {
    if (autopilot->diverted_ticks < 0) {
        autopilot->diverted_ticks++;
        return NULL;
    }
    bool free_to_fight = autopilot->profile->shoots && !is_hurried(world, objective);
    const Ship *ship = free_to_fight ? urgent_threat(autopilot, world) : NULL;
    autopilot->diverted_ticks = ship ? autopilot->diverted_ticks + 1 : 0;
    if (autopilot->diverted_ticks > MAX_DIVERSION_TICKS) {
        autopilot->diverted_ticks = -MIN_RETURN_TICKS;
    }
    return ship;
}

// The marked ship, unless an expert breaks off for a threat or for a wingman's attacker.
static const Ship *enemy_for_destroy(Autopilot *autopilot, const World *world,
                                     const Objective *objective) {
    const Ship *marked = world_present_ship(world, objective->marker.ship);
    bool dogfight = marked && ship_is_vessel(marked) && marked->hull->guns.count > 0 &&
                    !hull_is_large(marked->hull);
    const Ship *other = dogfight ? NULL : diversion(autopilot, world, objective);
    if (dogfight && autopilot->profile->is_expert &&
        world_present_ship(world, world->seat.help_call.wingman) &&
        targeting_choice(world, COMMAND_TARGET_ATTACKER) == world->seat.help_call.attacker) {
        other = world_present_ship(world, world->seat.help_call.attacker);
    }
    return other && !is_spared(world, other) ? other : marked;
}

// A marker that remains after it is reached is a position to hold, unless it is on a hostile.
static bool is_holding_position(const Autopilot *autopilot, const World *world,
                                const Objective *objective) {
    const Ship *marked = world_present_ship(world, objective->marker.ship);
    float range = objective->range + (marked ? marked->hull->mesh.radius : 0) +
                  (autopilot->enemy == NO_SHIP ? 0 : DEFENCE_RANGE);
    return !(marked && marked->side == SIDE_HOSTILE) &&
           vec_distance(world_player(world)->pose.position,
                        world_place_position(world, objective->marker)) < range;
}

static const Ship *choose_enemy(Autopilot *autopilot, const World *world,
                                const Objective *objective) {
    Vec3 eye = world_player(world)->pose.position;
    if (!objective) {
        return threat_to(autopilot, world, eye, GUARD_RANGE, false);
    }
    Vec3 marker = world_place_position(world, objective->marker);
    switch (objective->goal) {
    case GOAL_DESTROY:
    case GOAL_DISABLE:
        return enemy_for_destroy(autopilot, world, objective);
    case GOAL_GUARD:
        return threat_to(autopilot, world, marker, GUARD_RANGE, false);
    case GOAL_JUMP:
        return NULL;
    case GOAL_WARP: // whatever would block the drive there has to go first
        return vec_distance(eye, marker) < GUARD_RANGE
                   ? threat_to(autopilot, world, marker, DRIVE_CLEARANCE * 1.3f, false)
                   : NULL;
    case GOAL_REACH:
        return is_holding_position(autopilot, world, objective)
                   ? threat_to(autopilot, world, marker, RESCUE_RANGE, false)
                   : diversion(autopilot, world, objective);
    default:
        return diversion(autopilot, world, objective);
    }
}

// Fighters must be fought, but turrets and large ships can be left while the shields recover.
static const Ship *ship_to_avoid(Autopilot *autopilot, const World *world,
                                 const Objective *objective) {
    const Ship *player = world_player(world);
    float shield = ship_weaker_shield(player) / maxf(player->hull->shield, 1);
    bool is_shield_low = autopilot->profile->is_expert
                             ? shield < LOW_SHIELD
                             : shield == 0 && ship_health(player) < 1 - LOW_SHIELD;
    const Ship *attacker =
        world_present_ship(world, player->hit_tick == world->tick ? player->attacker : NO_SHIP);
    if (attacker && (attacker->host != NO_SHIP || hull_is_large(attacker->hull)) &&
        attacker->side == SIDE_HOSTILE && is_shield_low && autopilot->avoided_ship == NO_SHIP) {
        autopilot->avoided_ship = attacker->id;
        autopilot->return_tick = world->tick + MAX_RECOVERY_TICKS;
    }
    bool passing = objective && (objective->goal == GOAL_JUMP ||
                                 (objective->goal == GOAL_REACH && autopilot->enemy == NO_SHIP));
    if (autopilot->avoided_ship != NO_SHIP &&
        (shield > 1 - LOW_SHIELD || world->tick > autopilot->return_tick || passing ||
         is_hurried(world, objective))) {
        autopilot->avoided_ship = NO_SHIP;
        autopilot->return_tick = 0;
    }
    return world_present_ship(world, autopilot->avoided_ship);
}

// A craft that has just been disabled stops short, right in its pursuer's way.
static const Ship *craft_to_break_from(const World *world) {
    const Ship *target = world_target(world);
    return target && target->is_disabled && !hull_is_large(target->hull) &&
                   world->tick - target->disabled_tick < BREAK_OFF_TICKS
               ? target
               : NULL;
}

AutopilotIntent autopilot_choose_intent(Autopilot *autopilot, const World *world) {
    AutopilotIntent intent = {.objective = most_urgent(autopilot, world)};
    intent.enemy = choose_enemy(autopilot, world, intent.objective);
    autopilot->enemy = intent.enemy ? intent.enemy->id : NO_SHIP;
    intent.ship_to_avoid = ship_to_avoid(autopilot, world, intent.objective);
    intent.ship_to_avoid = intent.ship_to_avoid ? intent.ship_to_avoid : craft_to_break_from(world);
    return intent;
}
