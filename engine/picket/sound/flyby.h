// The rush of a ship going past the player.
#pragma once

#include "picket/sim/world.h"
#include "synth/note.h"

// Of the loudest pass at this moment. The gain is 0 if there is none.
PlayParams flyby_manner(const World *world);
