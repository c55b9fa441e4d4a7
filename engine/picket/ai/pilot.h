// Computer pilots: enemies, wingmen and everyone else but the player.
#pragma once

#include "picket/sim/world.h"

// What the ship's pilot does this tick, under her order or her own judgement.
Controls pilot_decide(World *world, Ship *ship);

void orders_give(World *world, Ship *ship, Order order);
