// Finds free space near a point, for parking or for a ship that has spawned inside another.
#pragma once

#include "picket/sim/world.h"

// Unit vectors toward each face, edge and corner of a cube, starting with +z.
enum { SPACE_DIRECTIONS = 26 };
Vec3 space_direction(int index);

// How much nearer than `room` a point is to a ship, in metres: 0 if it is clear, and positive
// anywhere inside. A small ship always counts as a sphere, and a large one does if `as_sphere`.
float space_overlap(const Ship *other, Vec3 point, float room, bool as_sphere);

// Whether a sphere at this point would still touch the hull after backing away from the nearest
// walls.
bool space_is_narrow(const Ship *hull, Vec3 point, float radius);

// Like space_overlap, for everything that a search must avoid. INFINITY ends the search along that
// line.
typedef float OverlapFunction(const void *context, Vec3 point);

// The first point with no overlap on the line from `start` in this direction.
Vec3 space_search_line(Vec3 start, Vec3 direction, OverlapFunction *overlap, const void *context);

// A point near `start` with no overlap, preferring points toward `side`. Returns `start` if there
// is none.
Vec3 space_search(Vec3 start, Vec3 side, OverlapFunction *overlap, const void *context);
