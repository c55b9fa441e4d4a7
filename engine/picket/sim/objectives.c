#include "picket/sim/objectives.h"

#include <assert.h>
#include <string.h>

static const float ESCAPE_RANGE = 2000; // hostiles this near count when looking for clear space
static const float HEAD_ON_ANGLE = 60 * DEGREES;

const char *const GOAL_NAMES[] = {"wait", "reach", "destroy", "guard", "jump",
                                  "warp", "scan",  "disable", "dock",  NULL};

int objective_priority(const Objective *objective) {
    if (objective->goal == GOAL_WAIT) {
        return 0;
    }
    if (objective->goal == GOAL_GUARD) {
        return 1;
    }
    // A jump can wait for whatever is still on offer.
    return objective->optional || objective->goal == GOAL_JUMP ? 2 : 3;
}

static void choose_if_more_urgent(World *world, const Objective *objective) {
    const Objective *chosen = objectives_chosen(world);
    int lead = chosen ? objective_priority(objective) - objective_priority(chosen) : 1;
    bool can_wait =
        chosen && chosen->deadline_tick > 0 && chosen->deadline_tick < objective->deadline_tick;
    if (lead > 0 || (lead == 0 && !can_wait)) {
        world->seat.chosen_objective = objective->id;
    }
}

void objectives_open(World *world, const Objective *objective) {
    assert(world->objective_count < WORLD_MAX_OBJECTIVES);
    world->objectives[world->objective_count++] = *objective;
    choose_if_more_urgent(world, objective);
}

void objectives_close(World *world, Objective *objective) {
    const Objective *last = &world->objectives[--world->objective_count];
    memmove(objective, objective + 1, sizeof *objective * (size_t)(last - objective));
    if (!objectives_chosen(world)) {
        for (int i = 0; i < world->objective_count; i++) {
            choose_if_more_urgent(world, &world->objectives[i]);
        }
    }
}

Objective *objectives_find(const World *world, int id) {
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].id == id) {
            return (Objective *)&world->objectives[i];
        }
    }
    return NULL;
}

const Objective *objectives_chosen(const World *world) {
    return objectives_find(world, world->seat.chosen_objective);
}

void objectives_choose_next(World *world) {
    const Objective *chosen = objectives_chosen(world);
    if (chosen) {
        int next = (int)(chosen - world->objectives + 1) % world->objective_count;
        world->seat.chosen_objective = world->objectives[next].id;
    }
}

bool objectives_allow_jump(const World *world) {
    bool asked = false;
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].forbids_jump) {
            return false;
        }
        asked |= world->objectives[i].goal == GOAL_JUMP;
    }
    return asked;
}

const Objective *objectives_abandoned_by_warp(const World *world) {
    bool enemies = false;
    EACH_SHIP(ship, world) {
        enemies |= ship_is_threat(ship);
    }
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const Ship *marked = world_present_ship(world, objective->marker.ship);
        bool comes_too = marked && (marked->pilot != PILOT_AI || marked->open);
        bool safe = objective->goal == GOAL_GUARD && !objective->forbids_jump && !enemies;
        if (objective->has_marker && !objective->optional && !comes_too && !safe) {
            return objective;
        }
    }
    return NULL;
}

bool objectives_mark_ship(const World *world, const Ship *ship, ObjectiveGoal goal) {
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].goal == goal && world->objectives[i].marker.ship == ship->id) {
            return true;
        }
    }
    return false;
}

bool objectives_want_attack(const World *world, const Ship *ship) {
    return objectives_mark_ship(world, ship, GOAL_DESTROY) ||
           objectives_mark_ship(world, ship, GOAL_DISABLE);
}

bool objectives_protect_hostile(const World *world, const Ship *ship) {
    if (ship->side != SIDE_HOSTILE) {
        return false;
    }
    ShipId whole = ship->host == NO_SHIP ? ship->id : ship->host;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const Ship *marked = world_present_ship(world, objective->marker.ship);
        if (!marked || (objective->goal != GOAL_GUARD && objective->goal != GOAL_DOCK)) {
            continue;
        }
        const Order *order = &marked->ai.order;
        bool is_attached = marked->id == whole || marked->line.load == whole ||
                           (order->kind == ORDER_DOCK && order->place.ship == whole);
        if (marked == ship || (is_attached && !objectives_want_attack(world, ship))) {
            return true;
        }
    }
    return false;
}

bool objectives_forbid_attack(const World *world, const Ship *ship) {
    return ship->side == SIDE_HOSTILE && (objectives_mark_ship(world, ship, GOAL_SCAN) ||
                                          objectives_protect_hostile(world, ship));
}

// A push away from a hostile. From inside its bounding box, the push is toward the nearest side.
static Vec3 push_from(const Ship *ship, Vec3 eye) {
    const Mesh *mesh = &ship->hull->mesh;
    Vec3 local = pose_to_local(ship->pose, eye);
    Vec3 away = vec_sub(local, vec_max(mesh->low, vec_min(mesh->high, local)));
    float distance = vec_length(away);
    if (distance == 0) {
        Vec3 depth = vec_min(vec_sub(local, mesh->low), vec_sub(mesh->high, local));
        Vec3 out = vec_sub(local, vec_lerp(mesh->low, mesh->high, 0.5f));
        float shallowest = minf(depth.x, minf(depth.y, depth.z));
        away = vec3(depth.x == shallowest ? copysignf(1, out.x) : 0,
                    depth.y == shallowest ? copysignf(1, out.y) : 0,
                    depth.z == shallowest ? copysignf(1, out.z) : 0);
    }
    // A large hull weighs more, since it can be escaped in only one direction.
    float weight = ramp(distance, ESCAPE_RANGE, 0) * (hull_is_large(ship->hull) ? 3 : 1);
    return vec_scale(basis_to_world(ship->pose.basis, vec_normalize(away)), weight);
}

Vec3 objectives_escape_direction(const World *world) {
    const Ship *player = world_player(world);
    Vec3 eye = player->pose.position;
    // The nose breaks a tie when the hostiles are all around.
    Vec3 way = vec_scale(player->pose.basis.forward, 0.2f);
    EACH_SHIP(ship, world) {
        if (ship_is_threat(ship) && ship_is_vessel(ship)) {
            Vec3 push = push_from(ship, eye);
            // The quickest way to leave a fighter that is coming head on is to pass it.
            bool head_on = !hull_is_large(ship->hull) && ship->speed > ship->hull->speed / 2 &&
                           vec_angle(ship->velocity, push) < HEAD_ON_ANGLE &&
                           vec_dot(push, player->pose.basis.forward) < 0;
            way = vec_add(way, head_on ? vec_scale(vec_normalize(ship->velocity), -vec_length(push))
                                       : push);
        }
    }
    return vec_normalize(way);
}

bool objective_marker(const World *world, const Objective *objective, Vec3 *at) {
    if (objective->goal == GOAL_JUMP) {
        Vec3 eye = world_player(world)->pose.position;
        *at = vec_add_scaled(eye, objectives_escape_direction(world), DRIVE_CLEARANCE);
        return world->seat.drive.blocker != NO_SHIP;
    }
    *at = world_place_position(world, objective->marker);
    return objective->has_marker;
}
