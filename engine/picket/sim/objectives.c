#include "picket/sim/objectives.h"

#include <assert.h>
#include <string.h>

#include "picket/sim/jump_drive.h"

const char *const GOAL_NAMES[] = {"wait", "reach", "destroy", "guard",
                                  "jump", "warp",  "scan",    NULL};

int objective_priority(const Objective *objective) {
    if (objective->goal == GOAL_WAIT) {
        return 0;
    }
    if (objective->goal == GOAL_GUARD) {
        return 1;
    }
    return objective->optional ? 2 : 3;
}

static void offer_marker(World *world, const Objective *objective) {
    const Objective *chosen = objectives_chosen(world);
    int lead = chosen ? objective_priority(objective) - objective_priority(chosen) : 1;
    bool can_wait =
        chosen && chosen->deadline_tick > 0 && chosen->deadline_tick < objective->deadline_tick;
    if (lead > 0 || (lead == 0 && !can_wait)) {
        world->chosen_objective = objective->id;
    }
}

void objectives_open(World *world, const Objective *objective) {
    assert(world->objective_count < WORLD_MAX_OBJECTIVES);
    world->objectives[world->objective_count++] = *objective;
    offer_marker(world, objective);
}

void objectives_close(World *world, Objective *objective) {
    const Objective *last = &world->objectives[--world->objective_count];
    memmove(objective, objective + 1, sizeof *objective * (size_t)(last - objective));
    if (!objectives_chosen(world)) {
        for (int i = 0; i < world->objective_count; i++) {
            offer_marker(world, &world->objectives[i]);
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
    return objectives_find(world, world->chosen_objective);
}

void objectives_choose_next(World *world) {
    const Objective *chosen = objectives_chosen(world);
    if (chosen) {
        int next = (int)(chosen - world->objectives + 1) % world->objective_count;
        world->chosen_objective = world->objectives[next].id;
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
        enemies |= ship->side == SIDE_HOSTILE;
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

bool objectives_protect_hostile(const World *world, const Ship *ship) {
    if (ship->side != SIDE_HOSTILE) {
        return false;
    }
    ShipId whole = ship->host == NO_SHIP ? ship->id : ship->host;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const Ship *marked = world_present_ship(world, objective->marker.ship);
        if (!marked || objective->goal != GOAL_GUARD) {
            continue;
        }
        bool is_attached = marked->id == whole || marked->line.load == whole;
        if (marked == ship || (is_attached && !objectives_mark_ship(world, ship, GOAL_DESTROY))) {
            return true;
        }
    }
    return false;
}

bool objectives_forbid_attack(const World *world, const Ship *ship) {
    return ship->side == SIDE_HOSTILE && (objectives_mark_ship(world, ship, GOAL_SCAN) ||
                                          objectives_protect_hostile(world, ship));
}

bool objective_marker(const World *world, const Objective *objective, Vec3 *at) {
    if (objective->goal == GOAL_JUMP) {
        Vec3 seat = world_player(world)->pose.position;
        *at = vec_add_scaled(seat, objectives_escape_direction(world), DRIVE_CLEARANCE);
        return world->drive.blocker != NO_SHIP;
    }
    *at = world_waypoint_position(world, objective->marker);
    return objective->has_marker;
}
