// How a computer pilot attacks: approach and fire, break past, extend into open space, turn back.
#pragma once

#include "picket/sim/world.h"

Controls attack_run_fly(World *world, Ship *ship, const Ship *enemy);
