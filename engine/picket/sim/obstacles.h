// What a ship has to see past and fly round. For a small craft that is the large hulls. A bulky
// ship cannot swerve, so it also goes round small craft that are slow or still, and leaves another
// bulky ship that is under way the room to turn and to stop.
#pragma once

#include "geom/mesh_queries.h"
#include "picket/sim/world.h"

// Whether a large hull other than their own stands between `ship` and a point on `other`.
bool obstacles_block_sight(const World *world, const Ship *ship, const Ship *other, Vec3 point);

// Whether `other` is fixed, and so vast that the ship may have to fly along or through it.
bool obstacles_is_structure(const Ship *ship, const Ship *other);

// How much nearer than usual the ship may go to `other`, because it is squeezing through a passage.
float obstacles_allowed_overlap(const Ship *ship, const Ship *other);

// The rest ask only about what `ship` must go round.

// As mesh_nearest_point. The distance is negative inside the room that is left for another ship.
NearestPoint obstacles_nearest(const World *world, const Ship *ship, Vec3 point, float within);

// Whether the ship, if it turned at this point, might strike something other than a structure.
bool obstacles_block_turn(const World *world, const Ship *ship, Vec3 point);

// Whether a structure leaves it no room to turn there. A wall on one side only nudges it away.
bool obstacles_in_narrow_passage(const World *world, const Ship *ship, Vec3 point);

// The narrowest that the ship's route may be.
float obstacles_min_clearance(const Ship *ship);

// The width wanted, or this share of the way to the nearest obstacle if that is less; but no less
// than the least width.
float obstacles_clearance_at(const World *world, const Ship *ship, Vec3 point, float wanted,
                             float share);

// Whether all will keep this far from where a small craft is now, for so long. It is quick, and
// says no when in doubt.
bool obstacles_are_far(const World *world, const Ship *ship, float distance, float seconds);

// A straight stretch of flight, and how many seconds from now it starts and ends.
typedef struct PathSegment {
    Vec3 from, to;
    float width; // to keep from any obstacle
    float start, end;
} PathSegment;

// The obstacle in the way that is nearest to the leg's start, or NULL.
const Ship *obstacles_first_on_path(const World *world, const Ship *ship, PathSegment segment);

// A bulky ship that is already within the leg's width of an obstacle need only draw away from it.
bool obstacles_path_is_clear(const World *world, const Ship *ship, PathSegment segment);

// Whether any that are near are moving, so that a way which is blocked now may open.
bool obstacles_include_traffic(const World *world, const Ship *ship);

// Whether it can move by `travel` without turning, and touch none of them with its own shape.
bool obstacles_allow_slide(const World *world, const Ship *ship, Vec3 travel);

// How far a ship's middle keeps from a hull when it has the choice.
float obstacles_preferred_clearance(const Ship *ship);

// Whether it could start to brake from this velocity a moment from now, and stop clear of
// everything.
bool obstacles_can_stop(const World *world, const Ship *ship, Vec3 velocity);
