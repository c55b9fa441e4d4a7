// Exact back-to-front order for any number of solids, however they interlock.
#pragma once

#include "geom/primitive_list.h"

// The bodies' lines and faces, cut where need be, farthest first. They live as long as the arena
// and the bodies.
const Primitive *depth_sort(const SortObject *objects, int count, Arena *arena);
