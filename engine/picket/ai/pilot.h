// Computer pilots: enemies, wingmen and everyone else but the player.
#pragma once

#include "picket/sim/world.h"

// What the ship's pilot does this tick, under her order or her own judgement.
Controls pilot_decide(World *world, Ship *ship);

// Reaches the load, hooks it, and leads it to the place.
Controls tug_fly(World *world, Ship *tug);

// A gunboat's or a capital ship's: closes to its own range, and sits there bow on.
Controls standoff_attack_fly(World *world, Ship *ship, const Ship *enemy);

// A drone's, on a large hull: settles beside it, cuts for a while, and moves to another place.
Controls drone_attack_fly(World *world, Ship *ship, const Ship *enemy);

Controls attack_run_fly(World *world, Ship *ship, const Ship *enemy);

// Runs, and jumps once nobody has been near for a while.
Controls retreat_flee(World *world, Ship *ship);

// Stays about its post, and backs away from any enemy that comes near.
Controls retreat_keep_away(const World *world, Ship *ship);

// How wildly it weaves just now: not at all, unless it is of a kind that does and is being hunted.
float retreat_weave(const World *world, const Ship *ship);
