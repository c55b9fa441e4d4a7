// The large hulls, as things to see past and fly round.
#pragma once

#include "geom/probe.h"
#include "sim/world.h"

// Whether a hull other than their own stands between `ship` and a point on `other`.
bool obstacles_hide(const World *world, const Ship *ship, const Ship *other, Vec3 point);

// The rest ask only about the hulls that `ship` must go round.

// As probe_nearest.
Nearest obstacles_nearest(const World *world, const Ship *ship, Vec3 point, float within);

// The width wanted, or this share of the way to the nearest hull if that is less.
float obstacles_width_at(const World *world, const Ship *ship, Vec3 point, float wanted,
                         float share);

// Whether all will keep this far from where the ship is now, for so long. It is quick, and says no
// when in doubt.
bool obstacles_are_far(const World *world, const Ship *ship, float distance, float seconds);

// A straight stretch of flight, and how many seconds from now it starts and ends.
typedef struct Leg {
    Vec3 from, to;
    float width; // to keep from any hull
    float start, end;
} Leg;

bool obstacles_allow(const World *world, const Ship *ship, Leg leg);

// The point itself or, if it is inside a location's structure, the first place on the way from it
// to the player that has room for the hull.
Vec3 obstacles_clear_of_structure(const World *world, Vec3 point, const Hull *hull);
