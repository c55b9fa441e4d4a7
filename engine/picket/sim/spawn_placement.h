// Keeps ships from spawning inside each other or inside a location's structure.
#pragma once

#include "picket/sim/world.h"

// Separates a ship that has just appeared from every hull that it overlaps or is sealed inside. The
// newcomer is moved to free space nearby, unless it is a structure or a large hull and the larger
// of the two.
void placement_separate(World *world, Ship *newcomer);

// Whether the location has solid scenery that is not in the world yet, and a slot is free for it.
bool placement_needs_structure(World *world);
void placement_spawn_structure(World *world);
