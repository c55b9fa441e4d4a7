// Aiming and firing, for every kind of attack by a computer pilot.
#pragma once

#include "picket/ai/steering.h"

typedef struct FiringSolution {
    SteeringGoal steer; // toward the aim point, or round an obstacle if there is no line of fire
    bool has_line_of_fire;
    float range;    // to the enemy's hull
    float off_nose; // radians
    float closing;  // m/s
} FiringSolution;

// Makes `enemy` the ship's enemy. Returns false if it already was.
bool gunnery_engage(World *world, Ship *ship, const Ship *enemy);

// Call once a tick. With a line of fire, the caller must set `steer.speed`.
FiringSolution gunnery_aim(World *world, Ship *ship, const Ship *enemy);

// Returns the controls with the trigger set, and missiles armed if one is due.
Controls gunnery_fire(const World *world, Ship *ship, FiringSolution shot, Controls controls);

// The point to shoot at from `from`, in the enemy's frame: a small hull's centre, or a point on a
// large hull's surface.
Vec3 gunnery_aim_point(const Ship *enemy, Vec3 from);
