// The open objectives, as the cockpit shows them. The mission library owns their rules.
#pragma once

#include "picket/sim/world.h"

// In the order of ObjectiveGoal, ending with NULL.
extern const char *const GOAL_NAMES[];

// There must be room for it. It becomes the chosen objective unless that one is more urgent.
void objectives_open(World *world, const Objective *objective);
void objectives_close(World *world, Objective *objective);

// These give NULL if there is none.
Objective *objectives_find(const World *world, int id);
const Objective *objectives_chosen(const World *world);

void objectives_choose_next(World *world);

// Whether the mission is asking for a jump, with nothing left that must be done first.
bool objectives_allow_jump(const World *world);

// The first required objective that going through a ring now would leave undone, or NULL.
const Objective *objectives_abandoned_by_warp(const World *world);

// Whether an open objective with this goal has its marker on the ship.
bool objectives_mark_ship(const World *world, const Ship *ship, ObjectiveGoal goal);

// Whether an open objective marks the ship to be destroyed or disabled.
bool objectives_want_attack(const World *world, const Ship *ship);

// Whether the ship is a hostile that must be protected, escorted or docked with, or is the part or
// load of one.
bool objectives_protect_hostile(const World *world, const Ship *ship);

// Whether the player's side must not attack the ship: it is a protected hostile, or is to be
// scanned.
bool objectives_forbid_attack(const World *world, const Ship *ship);

// From high to low: required, optional, guard, wait.
int objective_priority(const Objective *objective);

// Gets the marker's position. Returns false if the objective has no marker now.
bool objective_marker(const World *world, const Objective *objective, Vec3 *at);

// The direction from the player that leads away from the hostiles nearby.
Vec3 objectives_escape_direction(const World *world);
