// What every kind of attack by a computer pilot has in common: where to aim, and when to fire.
#pragma once

#include "picket/ai/steering.h"

typedef struct FiringSolution {
    SteeringGoal
        steer; // onto the aim or, when `has_line_of_fire` is false, round whatever is in the way
    bool has_line_of_fire;
    float range;    // to the enemy's hull
    float off_nose; // radians
    float closing;  // m/s
} FiringSolution;

// Takes this enemy from now on. Returns false if it already had.
bool gunnery_engage(World *world, Ship *ship, const Ship *enemy);

// Call it once a tick. The heading's speed is left for the caller to set, if the shot bears.
FiringSolution gunnery_aim(World *world, Ship *ship, const Ship *enemy);

// Adds the trigger, and the missiles if it is time for one.
Controls gunnery_fire(const World *world, Ship *ship, FiringSolution shot, Controls controls);

// The point of a large hull to shoot at from here, or a small one's middle, in its own frame.
Vec3 gunnery_aim_point(const Ship *enemy, Vec3 from);
