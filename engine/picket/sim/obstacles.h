// Queries about what blocks a ship's sight or path. A small craft's obstacles are the large hulls.
// A bulky ship cannot swerve, so it also avoids slow or still small craft, and leaves moving bulky
// ships room to turn and stop.
#pragma once

#include "geom/mesh_queries.h"
#include "picket/sim/world.h"

// Whether a large hull other than their own stands between `ship` and a point on `other`.
bool obstacles_block_sight(const World *world, const Ship *ship, const Ship *other, Vec3 point);

// Whether `other` is immobile, and so large that the ship may have to fly along or through it.
bool obstacles_is_structure(const Ship *ship, const Ship *other);

// How much nearer than usual the ship may go to `other`, because it is squeezing through a passage.
float obstacles_allowed_overlap(const Ship *ship, const Ship *other);

// The rest consider only the obstacles that `ship` must avoid.

// Like mesh_nearest_point. The distance is negative inside the space left for another ship.
NearestPoint obstacles_nearest(const World *world, const Ship *ship, Vec3 point, float within);

// Whether the ship might hit something other than a structure if it turned at this point.
bool obstacles_block_turn(const World *world, const Ship *ship, Vec3 point);

// Whether a structure leaves the ship no room to turn there. A wall on one side does not count.
bool obstacles_in_narrow_passage(const World *world, const Ship *ship, Vec3 point);

// The smallest clearance that the ship's route may have, in metres from its centre.
float obstacles_min_clearance(const Ship *ship);

// The `wanted` clearance, or `share` of the distance to the nearest obstacle if that is less. Never
// less than obstacles_min_clearance.
float obstacles_clearance_at(const World *world, const Ship *ship, Vec3 point, float wanted,
                             float share);

// Whether every obstacle will stay `distance` from a small craft's position for `seconds`. This is
// a quick test, which returns false when unsure.
bool obstacles_are_far(const World *world, const Ship *ship, float distance, float seconds);

// A straight stretch of flight, and how many seconds from now it starts and ends.
typedef struct PathSegment {
    Vec3 from, to;
    float width; // clearance from any obstacle
    float start, end;
} PathSegment;

// The blocking obstacle that is nearest to the segment's start, or NULL.
const Ship *obstacles_first_on_path(const World *world, const Ship *ship, PathSegment segment);

// A bulky ship that is already too near an obstacle need only move away from it.
bool obstacles_path_is_clear(const World *world, const Ship *ship, PathSegment segment);

// Whether any nearby obstacle is moving, so that a blocked route may open.
bool obstacles_include_traffic(const World *world, const Ship *ship);

// Whether the ship can move by `travel` without turning, and touch no obstacle.
bool obstacles_allow_slide(const World *world, const Ship *ship, Vec3 travel);

// The distance that a ship's centre keeps from a hull when there is room.
float obstacles_preferred_clearance(const Ship *ship);

// Whether the ship could start braking from this velocity after its reaction time, and stop clear.
bool obstacles_can_stop(const World *world, const Ship *ship, Vec3 velocity);
