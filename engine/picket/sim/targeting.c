#include "picket/sim/targeting.h"

#include "geom/mesh_queries.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"

static const float AHEAD_CONE = 20 * DEGREES;
enum { RECENT_HIT_TICKS = 5 * TICKS_PER_SECOND, HELP_TICKS = 12 * TICKS_PER_SECOND };

// `current` is the current target, or the previous one.
typedef bool Filter(const World *world, const Ship *ship, const Ship *current);

static bool is_hostile(const World *world, const Ship *ship, const Ship *current) {
    (void)world, (void)current;
    return ship_is_threat(ship) && ship_is_vessel(ship);
}

static bool is_another_ship(const World *world, const Ship *ship, const Ship *current) {
    (void)current;
    return ship != world_player(world) && ship_is_vessel(ship);
}

static bool is_attacking_player(const World *world, const Ship *ship, const Ship *current) {
    (void)current;
    return ship->ai.enemy == world_player(world)->id;
}

static bool is_hostile_part(const World *world, const Ship *ship, const Ship *current) {
    (void)world, (void)current;
    return ship->side == SIDE_HOSTILE && ship->host != NO_SHIP;
}

static bool is_part_of(const World *world, const Ship *ship, const Ship *current) {
    (void)world;
    return ship->host == (current->host == NO_SHIP ? current->id : current->host);
}

static bool is_same_kind_of_part(const World *world, const Ship *ship, const Ship *current) {
    return is_part_of(world, ship, current) && ship->hull->kind == current->hull->kind;
}

static ShipId nearest(const World *world, Filter *wanted, const Ship *current) {
    Vec3 eye = world_player(world)->pose.position;
    ShipId best = NO_SHIP;
    float best_cost = INFINITY;
    EACH_SHIP(ship, world) {
        float distance =
            wanted(world, ship, current) ? vec_distance(ship_aim_point(ship, eye), eye) : INFINITY;
        if (distance < best_cost) {
            best_cost = distance;
            best = ship->id;
        }
    }
    return best;
}

static ShipId next_in_turn(const World *world, Filter *wanted, const Ship *current) {
    for (int step = 1; step <= world->ship_slots; step++) {
        int slot = (int)(world->seat.target % WORLD_MAX_SHIPS + step) % world->ship_slots;
        const Ship *ship = &world->ships[slot];
        if (ship->status == STATUS_PRESENT && wanted(world, ship, current)) {
            return ship->id;
        }
    }
    return NO_SHIP;
}

// With nothing near the gunsight, a large hull that covers the gunsight is chosen.
static ShipId nearest_to_gunsight(const World *world) {
    const Ship *player = world_player(world);
    Pose eye = player->pose;
    ShipId best = NO_SHIP;
    float best_cost = AHEAD_CONE;
    EACH_SHIP(ship, world) {
        if (ship == player || ship->hull->kind == HULL_RING || ship->hull->kind == HULL_SCENERY) {
            continue;
        }
        float angle = vec_angle(eye.basis.forward, vec_sub(ship->pose.position, eye.position));
        if (hull_is_large(ship->hull) &&
            raycast_mesh(&ship->hull->mesh, pose_to_local(ship->pose, eye.position),
                         pose_to_local(ship->pose, pose_to_world(eye, vec3(0, 0, 20000)))) !=
                RAYCAST_MISS) {
            angle = minf(angle, AHEAD_CONE / 2);
        }
        if (angle < best_cost && !obstacles_block_sight(world, player, ship, ship->pose.position)) {
            best_cost = angle;
            best = ship->id;
        }
    }
    return best;
}

// The ship that just hit the player, or else a wingman's attacker, or else the nearest ship that is
// attacking the player.
static ShipId attacker(const World *world) {
    const Ship *player = world_player(world);
    const Ship *shooter = world_present_ship(world, player->attacker);
    if (shooter && shooter->side == SIDE_HOSTILE &&
        world->tick - player->hit_tick < RECENT_HIT_TICKS) {
        return shooter->id;
    }
    if (world_present_ship(world, world->seat.help_call.attacker) &&
        world->tick - world->seat.help_call.tick < HELP_TICKS) {
        return world->seat.help_call.attacker;
    }
    return nearest(world, is_attacking_player, NULL);
}

static bool is_part_beyond(const World *world, const Ship *ship, const Ship *current) {
    Vec3 eye = world_player(world)->pose.position;
    float farther =
        vec_distance(ship->pose.position, eye) - vec_distance(current->pose.position, eye);
    return is_part_of(world, ship, current) && (farther > 0 || (farther == 0 && ship > current));
}

// Cycles through the target's parts, from the nearest outward.
static ShipId part(const World *world, const Ship *target) {
    ShipId next =
        target && target->host != NO_SHIP ? nearest(world, is_part_beyond, target) : NO_SHIP;
    next = next == NO_SHIP && target ? nearest(world, is_part_of, target) : next;
    return next == NO_SHIP ? nearest(world, is_hostile_part, NULL) : next;
}

// The ship that the chosen objective wants attacked, scanned or docked with.
static ShipId marked(const World *world) {
    const Objective *objective = objectives_chosen(world);
    bool wanted = objective && (goal_is_attack(objective->goal) || objective->goal == GOAL_SCAN ||
                                objective->goal == GOAL_DOCK);
    return wanted && world_present_ship(world, objective->marker.ship) ? objective->marker.ship
                                                                       : NO_SHIP;
}

ShipId targeting_choice(const World *world, PlayerCommand command) {
    switch (command) {
    case COMMAND_TARGET_NEAREST:
        return nearest(world, is_hostile, NULL);
    case COMMAND_TARGET_NEXT: // round the hostiles, or round everyone else when there are none
        return next_in_turn(world, nearest(world, is_hostile, NULL) ? is_hostile : is_another_ship,
                            NULL);
    case COMMAND_TARGET_AHEAD:
        return nearest_to_gunsight(world);
    case COMMAND_TARGET_ATTACKER:
        return attacker(world);
    case COMMAND_TARGET_PART:
        return part(world, world_target(world));
    case COMMAND_NEXT_OBJECTIVE:
        return marked(world);
    default:
        return NO_SHIP;
    }
}

// After a turret comes the next turret on that ship, and after a node the next node.
static ShipId successor(const World *world) {
    const Ship *last = world_ship(world, world->seat.target);
    ShipId sibling =
        last && last->host != NO_SHIP ? nearest(world, is_same_kind_of_part, last) : NO_SHIP;
    return sibling != NO_SHIP ? sibling : nearest(world, is_hostile, NULL);
}

void targeting_step(World *world, PlayerCommand command) {
    ShipId target = targeting_choice(world, command);
    if (target == NO_SHIP && command != COMMAND_NONE && command <= COMMAND_TARGET_PART) {
        world_emit(world, (Event){.kind = EVENT_TARGET_NOT_FOUND});
    }
    if (target != NO_SHIP) {
        world->seat.target_chosen = true;
    } else if (world_target(world)) {
        target = world->seat.target;
    } else {
        world->seat.target_chosen = false;
        target = successor(world);
    }
    // An automatically chosen capital ship gives way to its part that the objective marks.
    const Ship *wanted = world_present_ship(world, marked(world));
    if (!world->seat.target_chosen && wanted && wanted->host == target && target != NO_SHIP) {
        target = wanted->id;
    }
    if (target != world->seat.target && target != NO_SHIP) {
        world_emit(world, (Event){.kind = EVENT_TARGET, .ship = target});
    }
    world->seat.target = target;
}

static const float SCAN_CONE = 12 * DEGREES; // from the nose

ScanReadiness scan_state(const World *world, const Ship *subject, float range) {
    Pose eye = world_player(world)->pose;
    Vec3 nearest = ship_nearest_point(subject, eye.position);
    if (vec_distance(nearest, eye.position) > range) {
        return SCAN_TOO_FAR;
    }
    Vec3 far =
        vec_add_scaled(eye.position, eye.basis.forward, range + 2 * subject->hull->mesh.radius);
    bool on_nose =
        vec_angle(eye.basis.forward, vec_sub(subject->pose.position, eye.position)) < SCAN_CONE ||
        vec_angle(eye.basis.forward, vec_sub(nearest, eye.position)) < SCAN_CONE ||
        raycast_mesh(&subject->hull->mesh, pose_to_local(subject->pose, eye.position),
                     pose_to_local(subject->pose, far)) != RAYCAST_MISS;
    return on_nose ? SCAN_WORKING : SCAN_OFF_NOSE;
}

DockReadiness dock_state(const World *world, const Ship *host, float range) {
    const float speed_tolerance = 20; // m/s
    const Ship *player = world_player(world);
    if (ships_distance(player, host) > range) {
        return DOCK_TOO_FAR;
    }
    float difference = vec_length(player->velocity) - vec_length(host->velocity);
    return fabsf(difference) > speed_tolerance ? DOCK_WRONG_SPEED : DOCK_HOLDING;
}
